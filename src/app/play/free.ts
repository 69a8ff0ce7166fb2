import type { Round } from 'topcard/engine';
import { resultOf } from '~/storage/results';
import { forgetOldRounds, rounds, type SavedRound, savedRounds, saveRound } from '~/storage/rounds';
import { newId, report, watch } from '~/storage/slot';
import { today } from '../days.js';
import { type Attributes, createGame, type GameElement, type Tag } from '../games.js';
import { results } from '../records.js';
import { addressOf, attributesOf, settingsIn } from './settings.js';
import type { Table } from './table.js';

/** In place of a result's id, for a round that ended under release 0.1, which named none. */
const COUNTED = 'counted';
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
  /** The round that needs no saving. */
  #seen: Round | null;
  /** The ids of records that did not replay. They are left as they are. */
  readonly #damaged = new Set<string>();

  constructor(tag: Tag, settings: Attributes) {
    this.#tag = tag;
    this.settings = settings;
    this.element = this.game = createGame(tag, attributesOf(settings));
    this.#seen = this.game.round;
    this.#catchUp();
    // Two tabs that save at once can leave too many.
    forgetOldRounds(tag, this.#saved?.id);
    this.leave = watch(() => this.#catchUp());

    const save = (): void => this.#save();
    this.element.addEventListener('topcard-move', save);
    // A hint counts as an assist and fires no event.
    this.game.addController({ hostUpdated: save });
    this.element.addEventListener('topcard-start', ({ detail: { round, cause } }) => {
      if (cause === 'new-deal') this.#dealt(round);
      if (cause === 'restart' && this.#saved) this.#save({ began: today(), result: newId() });
    });
  }

  #recordOf(dealt: Round): SavedRound | undefined {
    return savedRounds(this.#tag).find(({ id, round }) => isSameDeal(round, dealt) && !this.#damaged.has(id));
  }

  /** Opens the stored round if it is not the one that this tab knows, and says whether it did. */
  #catchUp(): boolean {
    const { round } = this.game;
    const stored =
      round && !this.settings.view && (this.#saved ? rounds.slot(this.#saved.id).get() : this.#recordOf(round));
    if (!stored || stored === this.#saved) return false;
    try {
      this.game.restore(stored.round);
    } catch {
      report('unreadable');
      this.#damaged.add(stored.id);
      this.#saved = undefined;
      return this.#catchUp();
    }
    [this.#saved, this.#seen] = [stored, this.game.round];
    return true;
  }

  /** New deal gives one that the player has not begun. */
  #dealt(round: Round): void {
    if (this.#recordOf(round)) return this.game.newDeal();
    this.settings = settingsIn({ ...this.settings, deal: '', seed: round.seed! });
    [this.#saved, this.#seen] = [undefined, round];
  }

  #save(restart?: Pick<SavedRound, 'began' | 'result'>): void {
    const { round } = this.game;
    // A move on a board that another tab has left behind gives way to that tab's.
    if (!round || round === this.#seen || this.settings.view || this.#catchUp()) return;
    this.#seen = round;
    const { id = newId(), began = today(), round: last = undefined } = this.#saved ?? {};
    const result = this.#saved?.result ?? (last && last.status !== 'playing' ? COUNTED : newId());
    const saved = (this.#saved = saveRound({
      id,
      began,
      result,
      address: addressOf(this.settings),
      round,
      ...restart,
    }));
    if (round.status !== 'playing' && saved.result !== COUNTED)
      results.put(resultOf(saved.result!, round, saved.began, false));
  }
}
