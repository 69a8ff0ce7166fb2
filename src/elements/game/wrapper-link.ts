import type { ReactiveController } from 'lit';
import { SettingsError } from '../../engine/errors.js';
import { Consumer } from './context.js';
import { CONTRACT_VERSION, type Instructions, type WrappedGame, type Wrapper, wrapperContext } from './wrapper.js';

export const mixedReleases = (tag: string): SettingsError =>
  new SettingsError(
    'script',
    tag,
    'mixed-releases',
    'The page mixes two releases. Load every script from one release.',
  );

/** A game that has just joined draws nothing until it has asked what to draw. */
const UNASKED: Instructions = { isHidden: true };

/** Joins a game to the nearest wrapper, and takes it out again, as the page moves either of them. */
export class WrapperLink implements ReactiveController {
  wrapper: Wrapper | undefined;
  /** The answer to the last `ask`. */
  instructions: Instructions = {};
  readonly #game: WrappedGame;
  readonly #nearest: Consumer<Wrapper>;
  /** What holds while there is no wrapper to ask. */
  #alone: Instructions = {};

  constructor(game: WrappedGame) {
    this.#game = game;
    this.#nearest = new Consumer(game.element, wrapperContext, () => this.hostConnected());
    game.element.addController(this);
  }

  ask(): Instructions {
    return (this.instructions = this.wrapper?.instructionsFor(this.#game) ?? this.#alone);
  }

  settingsChanged(): void {
    this.wrapper?.join(this.#game);
  }

  hostConnected(): void {
    const nearest = this.#nearest.value;
    const isForeign = nearest && nearest.version !== CONTRACT_VERSION;
    this.#alone = isForeign ? { error: mixedReleases(this.#game.element.localName), refuses: ['play'] } : {};
    this.#use(isForeign ? undefined : nearest);
  }

  /** A game stays with a wrapper that leaves the page with it. */
  hostDisconnected(): void {
    if (!this.wrapper?.element.contains(this.#game.element)) this.#use(undefined);
  }

  #use(wrapper: Wrapper | undefined): void {
    if (wrapper !== this.wrapper) {
      this.wrapper?.leave(this.#game);
      this.wrapper = wrapper;
      this.instructions = wrapper && !this.#game.element.hasUpdated ? UNASKED : {};
    }
    wrapper?.join(this.#game);
  }
}
