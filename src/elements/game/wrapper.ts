// The private contract between a game and a tag that wraps it, such as a daily. The wrapper owns the round, and the game
// shows it and reports what the player does. The two may come from different copies of the script, so the contract is
// made of plain objects and Lit's templates, and no class.
import { createContext } from '@lit/context';
import type { CSSResult, ReactiveElement, TemplateResult } from 'lit';
import type { SettingsError } from '../../engine/errors.js';
import type { Game, Round } from '../../engine/types.js';
import type { PlayRequest } from '../../progress/tries.js';
import type { Button } from './button.js';
import type { Paper } from './kit.js';
import type { GivenSettings } from './round/settings.js';
import type { Intent } from './round/intent.js';
import type { Words } from './text/words.js';

/** Raise this whenever the contract changes. A game and a wrapper with different numbers show an error. */
export const CONTRACT_VERSION = 5;

/** A game, as its wrapper sees it. It is the same object for as long as the element lives. */
export interface WrappedGame {
  readonly element: ReactiveElement;
  readonly engine: Game<Round>;
  /** The settings that the page has given to the game itself. */
  readonly settings: GivenSettings;
  /** The language of its words, unless they are the page's own. */
  language(): string | undefined;
  /** With no arguments, the game's messages. Otherwise the common ones and a section's, given its English. */
  words<Values>(section?: string, english?: object): Words<Values>;
  announce(text: string): void;
  paper(round: Round): Paper;
}

/** How a round or a deal came out. */
export interface Outcome {
  readonly won: boolean;
  readonly verdict: string;
  readonly details: string;
}

/** What a game shows under the board once its deal is done. The page's `slot="result"` is shown too. */
export interface Ending {
  /** Takes the place of the round's own outcome. */
  readonly outcome?: Outcome;
  /** Follows the outcome. */
  readonly body?: TemplateResult;
  /** These come before the game's own buttons, and one of them is the ending's main action. */
  readonly buttons?: readonly Button[];
}

/** What a wrapper wants of a game just now. A game that has no wrapper has empty instructions. */
export interface Instructions {
  /** Settings that overrule the game's own. */
  readonly settings?: GivenSettings;
  /** The round to show. Without one, the game deals for itself. */
  readonly round?: Round;
  /** Said after the game's own announcement when that round is for another deal. */
  describeRound?(): string;
  /** Shown in place of a round. */
  readonly error?: SettingsError;
  /** The game deals nothing and fires nothing, because the wrapper is not ready or has an error. */
  readonly isSuspended?: boolean;
  /** The game draws nothing. */
  readonly isHidden?: boolean;
  /** The game takes the taller of the two boxes, whatever its own round needs. */
  readonly isTall?: boolean;
  /** The player has never played this puzzle before. */
  readonly isNewcomer?: boolean;
  /** What neither the player nor the page may do. Its button and its key go too. */
  readonly refuses?: readonly Intent['kind'][];
  /** What Restart asks in mid-round, in place of its usual question. */
  readonly restartQuestion?: string;
  /** Shown in the bar in place of the game's own title. */
  readonly title?: string;
  /** A few words beside the meter that say which puzzle this is, such as its date. */
  readonly caption?: string;
  /** Takes the place of the words that name the round's level. */
  readonly level?: string;
  /** A few words beside par that say which try this is. */
  readonly attempt?: string;
  /** Added to the outcome of a lost round, such as how many tries are left. Even an empty one makes the game advise on the next try. */
  readonly afterLoss?: string;
  /** For the bar or its menu, the most useful first. */
  readonly buttons?: readonly Button[];
  /** Takes the place of the line under the board. */
  readonly notice?: string;
  /** Shows the round as over, even if it could go on. */
  readonly ending?: Ending;
  /** Covers the whole game, which is inert meanwhile. The element in it that has `data-autofocus` gets the focus. */
  readonly panel?: TemplateResult;
  /** A way out that a lost round's ending offers after Restart. At other times it is the first of the `buttons`. */
  readonly offer?: Button;
  /**
   * Draws all that the game shows, in a box that is 250px tall unless the page says otherwise. It is given an inert picture
   * of the board, which fills the nearest positioned box. The game takes no input and announces nothing meanwhile.
   */
  readonly tile?: (picture: TemplateResult) => TemplateResult;
  /** For `ending`, `panel` and `tile`, which are drawn in the game's shadow root. They must select none of the game's classes. */
  readonly styles?: CSSResult;
}

export interface Wrapper {
  readonly version: number;
  readonly element: HTMLElement;
  /** The game has arrived, moved, or had a setting changed. */
  join(game: WrappedGame): void;
  leave(game: WrappedGame): void;
  /** Whether the HTML parser is still inside the wrapper, so that more games may be on their way. */
  isBeingParsed(): boolean;
  /** Changes nothing. It is asked before each render and each change, so it must be quick. */
  instructionsFor(game: WrappedGame): Instructions;
  /** The player is about to change the round, so the wrapper should look at storage and the clock again. */
  refresh(): void;
  /** The player has changed the round. The wrapper saves that, and returns anything that it wants announced. */
  report(game: WrappedGame, request: PlayRequest): string;
}

/** The key is a string so that a wrapper and a game from different bundles still meet. */
export const wrapperContext = createContext<Wrapper>('topcard-wrapper');
