import type { Round } from 'topcard/engine';
import { type FreeRequest, freeRoundAfter, resultIdOf } from '../records/free-play.js';
import { browserStore } from '~/storage/browser';
import { newId } from '~/storage/record';
import { resultOf } from '../records/results.js';
import { forgetOldRounds, rounds, type SavedRound, savedRounds, saveRound } from '../records/rounds.js';
import { today } from '../shared/days.js';
import { type Attributes, createGame, type GameElement, GAMES, type Tag } from '../games/index.js';
import { puzzleOf } from '../games/puzzles.js';
import { results } from '../records/history.js';
import { say } from '../shared/say.js';
import { addressOf, attributesOf, settingsIn } from './settings.js';
import type { Table } from './table.js';

const TERMS = ['seed', 'deal', 'budget', 'piles', 'rows'] as (keyof Round)[];
export const isSameDeal = (one: Round, other: Round): boolean => TERMS.every((term) => one[term] === other[term]);

/** The game would ask whether to discard the round's moves, but here they are kept. */
function withSiteWords(game: GameElement): HTMLElement {
  const settings = document.createElement('topcard-settings');
  settings.messages = { common: { discardRound: say('newDealQuestion') } };
  settings.append(game);
  return settings;
}

/** Any deal but a day's, saved as it is played. Each deal has one record, which every tab on it follows. */
export class FreeTable implements Table {
  readonly game: GameElement;
  readonly element: HTMLElement;
  readonly leave: () => void;
  settings: Attributes;
  readonly #tag: Tag;
  /** The record as this tab last saw it. A deal that has only been looked at has none. */
  #saved: SavedRound | undefined;
  /** The ids of records that did not replay. They are left as they are. */
  readonly #damaged = new Set<string>();

  constructor(tag: Tag, settings: Attributes) {
    this.#tag = tag;
    this.settings = settings;
    this.game = createGame(tag, attributesOf(settings));
    this.element = withSiteWords(this.game);
    this.#open();
    // Two tabs that save at once can leave too many.
    forgetOldRounds(tag, this.#saved?.id);
    this.leave = browserStore().subscribe((key) => {
      if (!key || key.startsWith('topcard:round:')) queueMicrotask(() => this.#catchUp());
    });

    const { element } = this;
    element.addEventListener('topcard-move', ({ detail: { round } }) => this.#save({ kind: 'play', round }));
    element.addEventListener('topcard-undo', ({ detail: { round } }) => this.#save({ kind: 'undo', round }));
    element.addEventListener('topcard-hint', ({ detail: { round } }) => this.#save({ kind: 'hint', round }));
    element.addEventListener('topcard-review', ({ detail: { round } }) => this.#save({ kind: 'see-solution', round }));
    element.addEventListener('topcard-start', ({ detail: { round, cause } }) => {
      if (cause === 'new-deal') this.#dealt(round);
      if (cause === 'restart') this.#save({ kind: 'restart', round });
    });
  }

  /** Takes up the deal's record. A solution counts for the same cards under any seed or budget. */
  #open(): void {
    const { round } = this.game;
    if (!round) return;
    this.#catchUp();
    const isSeen = savedRounds(this.#tag).some(
      (saved) => saved.sawSolution && saved.round.deal === round.deal && puzzleOf(saved.round) === puzzleOf(round),
    );
    if (isSeen || this.settings.view) this.#save({ kind: 'see-solution', round });
  }

  #recordOf(dealt: Round): SavedRound | undefined {
    return savedRounds(this.#tag).find(({ id, round }) => isSameDeal(round, dealt) && !this.#damaged.has(id));
  }

  /** Opens the stored round if it is not the one that this tab knows, and says whether it did. */
  #catchUp(): boolean {
    const { round } = this.game;
    const stored = round && (this.#saved ? rounds.record(this.#saved.id).get() : this.#recordOf(round));
    if (!stored || stored === this.#saved) return false;
    try {
      this.#show(stored.round);
    } catch {
      browserStore().onTrouble?.('unreadable');
      this.#damaged.add(stored.id);
      this.#saved = undefined;
      return this.#catchUp();
    }
    this.#saved = stored;
    return true;
  }

  /** New deal gives one that the player has not begun. */
  #dealt(round: Round): void {
    if (this.#recordOf(round)) return this.game.newDeal();
    this.settings = settingsIn({ ...this.settings, deal: '', seed: round.seed! });
    this.#saved = undefined;
    this.#open();
  }

  /** A solution stays on show, so a stored round is then only checked. */
  #show(round: Round): void {
    if (this.settings.view) GAMES[this.#tag].rules.restore(round);
    else this.game.restore(round);
  }

  #save(request: FreeRequest): void {
    // A move on a board that another tab has left behind gives way to that tab's round.
    if (this.#catchUp()) return;
    const after = freeRoundAfter(this.#saved, request, today(), newId());
    if (!after) return;
    const address = addressOf({ ...this.settings, view: '' });
    this.#saved = saveRound({ ...after, id: this.#saved?.id ?? newId(), address });
    if (after.round.assists !== this.game.round!.assists) this.#show(after.round);
    const resultId = resultIdOf(after);
    if (resultId) results.put(resultOf(resultId, after.round, after.began, false));
  }
}
