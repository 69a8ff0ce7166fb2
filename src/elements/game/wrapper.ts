// The private contract between a game and a tag that wraps it. The two may come from different copies of
// the script, so it is plain objects and Lit's templates, and no class.
import { createContext } from '@lit/context';
import type { CSSResult, TemplateResult } from 'lit';
import type { Game, Round } from '../../engine/types.js';
import type { GameElement } from './element.js';
import type { Intent } from './round/intent.js';
import type { GivenSettings } from './round/state.js';
import type { Words } from './text/words.js';

/** A game, as its wrapper sees it. It is the same object for as long as the game lives. */
export interface Guest {
  /** `element.requestUpdate()` has the game ask for a new brief. Inside a `Wrapper`'s methods, touch none of its members. */
  readonly element: GameElement<Round>;
  readonly engine: Game<Round>;
  /** The game's own settings, before the wrapper's say. */
  readonly settings: GivenSettings;
  /** The language of its words, unless they are the page's own. */
  language(): string | undefined;
  /** With no arguments, the game's messages. Otherwise the common ones and a section's, given its English. */
  words<Values>(section?: string, english?: object): Words<Values>;
  announce(text: string): void;
}

export interface Button {
  /** Its part, and unique among a game's buttons. */
  readonly name: string;
  readonly label: string;
  /** For the bar: an SVG path, stroked on a square of 24. */
  readonly icon?: string;
  /** Asked, in place, before it acts. */
  readonly question?: string;
  readonly main?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** A wrapper's own button. After one in the bar, or one that asked, the focus goes to the board. */
  press?(): void;
}

/** What a wrapper asks of a game just now. */
export interface Brief {
  /** Settings that overrule the game's own. */
  readonly settings?: GivenSettings;
  /** The round to open in place of one that the settings have just dealt, such as the same deal as it was left. */
  resume?(fresh: Round): Round;
  /** What neither the player nor the page may do. Its button and key go too. */
  readonly refuses?: readonly Intent['kind'][];
  readonly restartQuestion?: string;
  /** A few words under the counters, such as the date and the try. */
  readonly caption?: string;
  /** For the bar, ahead of the game's own. Those that do not fit go under More. */
  readonly buttons?: readonly Button[];
  /** Takes the place of the line under the board. */
  readonly notice?: string;
  /**
   * Shows the round as over, even one that could go on. `body` takes the result's place and grows upwards over
   * the board. `buttons` come ahead of the game's own; four fit in the narrowest box.
   */
  readonly ending?: { readonly body?: TemplateResult; readonly buttons?: readonly Button[] };
  /** Covers the whole game, which is inert meanwhile. What it marks `data-autofocus` gets the focus. */
  readonly panel?: TemplateResult;
  /** For `ending` and `panel`, which are drawn in the game's shadow root and with its private properties. */
  readonly styles?: CSSResult;
}

export interface Wrapper {
  /** Asked before each render and each change, so it must be quick. `undefined` leaves the game to itself. */
  brief(guest: Guest, round: Round | null): Brief | undefined;
  /** Told of each new round value before it is announced or any event fires. What it returns is announced too. */
  follow(guest: Guest, kind: Intent['kind'], before: Round | null, after: Round): string | undefined;
}

/** The key is a string so that a wrapper and a game from different bundles still meet. */
export const wrapperContext = createContext<Wrapper>('topcard-wrapper');
