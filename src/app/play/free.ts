import type { Round } from 'topcard/engine';
import { freeRoundAfter, resultIdOf } from '~/progress/free-play';
import type { PlayRequest } from '~/progress/tries';
import { browserStore } from '~/storage/browser';
import { newId } from '~/storage/record';
import { resultOf } from '~/storage/results';
import { forgetOldRounds, rounds, type SavedRound, savedRounds, saveRound } from '~/storage/rounds';
import { today } from '../days.js';
import { type Attributes, createGame, type GameElement, type Tag } from '../games.js';
import { results } from '../records.js';
import { addressOf, attributesOf, settingsIn } from './settings.js';
import type { Table } from './table.js';

const TERMS = ['seed', 'deal', 'budget', 'piles', 'rows'] as (keyof Round)[];
const isSameDeal = (one: Round, other: Round): boolean => TERMS.every((term) => one[term] === other[term]);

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
    this.element = this.game = createGame(tag, attributesOf(settings));
    this.#catchUp();
    // Two tabs that save at once can leave too many.
    forgetOldRounds(tag, this.#saved?.id);
    this.leave = browserStore().subscribe((key) => {
      if (!key || key.startsWith('topcard:round:')) queueMicrotask(() => this.#catchUp());
    });

    const { element } = this;
    element.addEventListener('topcard-move', ({ detail: { round } }) => this.#save({ kind: 'play', round }));
    element.addEventListener('topcard-undo', ({ detail: { round } }) => this.#save({ kind: 'undo', round }));
    element.addEventListener('topcard-hint', ({ detail: { round } }) => this.#save({ kind: 'hint', round }));
    element.addEventListener('topcard-start', ({ detail: { round, cause } }) => {
      if (cause === 'new-deal') this.#dealt(round);
      if (cause === 'restart') this.#save({ kind: 'restart', round });
    });
  }

  #recordOf(dealt: Round): SavedRound | undefined {
    return savedRounds(this.#tag).find(({ id, round }) => isSameDeal(round, dealt) && !this.#damaged.has(id));
  }

  /** Opens the stored round if it is not the one that this tab knows, and says whether it did. */
  #catchUp(): boolean {
    const { round } = this.game;
    const stored =
      round && !this.settings.view && (this.#saved ? rounds.record(this.#saved.id).get() : this.#recordOf(round));
    if (!stored || stored === this.#saved) return false;
    try {
      this.game.restore(stored.round);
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
  }

  #save(request: PlayRequest): void {
    // A move on a board that another tab has left behind gives way to that tab's round.
    if (this.settings.view || this.#catchUp()) return;
    const after = freeRoundAfter(this.#saved, request, today(), newId());
    if (!after) return;
    this.#saved = saveRound({ ...after, id: this.#saved?.id ?? newId(), address: addressOf(this.settings) });
    const resultId = resultIdOf(after);
    if (resultId) results.put(resultOf(resultId, after.round, after.began, false));
  }
}
