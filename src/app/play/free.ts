import type { Round } from 'topcard/engine';
import { type GameElement, GAMES, type Tag } from '../games/index.js';
import { puzzleOf } from '../games/puzzles.js';
import { type FreeRequest, freeRoundAfter, resultIdOf } from '../records/free-play.js';
import type { Records } from '../records/index.js';
import { resultOf } from '../records/results.js';
import { isSameDeal, type SavedRound } from '../records/rounds.js';
import { pick, type Values } from '../shared/address.js';
import { today } from '../shared/days.js';
import { create } from '../shared/elements.js';
import { newId } from '../shared/id.js';
import { say } from '../shared/say.js';
import { addressOf, attributesOf, SETTINGS } from './settings.js';
import type { Session } from './state.js';

/** Any deal but a day's, saved as it is played. Each deal has one record, which every tab on it follows. */
export class FreeSession implements Session {
  readonly game: GameElement;
  readonly element = document.createElement('topcard-settings');
  readonly leave: () => void;
  settings: Values;
  readonly #records: Records;
  readonly #tag: Tag;
  /** The record as this tab last saw it. A deal that has only been looked at has none. */
  #saved: SavedRound | undefined;
  /** The ids of records that did not replay. They are left as they are. */
  readonly #damaged = new Set<string>();
  /** The time of the game's newest record. It is kept here so that a move need not list them all. */
  #newest: number;

  /** With no seed or deal among the settings, the game picks a random seed. */
  constructor(records: Records, tag: Tag, settings: Values) {
    this.#records = records;
    this.#tag = tag;
    this.#newest = records.rounds.of(tag)[0]?.saved ?? 0;
    this.game = create(tag, attributesOf(settings));
    const { element } = this;
    element.append(this.game);
    element.messages = {
      common: {
        // The game would ask whether to discard the round's moves, but here they are kept.
        discardRound: say('newDealQuestion'),
        revealWarning: () => (this.#saved?.sawSolution ? '' : say('revealWarning')),
      },
    };
    this.settings = pick({ seed: this.game.round?.seed ?? '', ...settings }, SETTINGS);
    this.#open();
    // Two tabs that save at once can leave too many.
    records.rounds.forgetOld(tag, this.#saved?.id);
    this.leave = records.store.subscribe((key) => {
      if (!key || key.startsWith('topcard:round:')) queueMicrotask(() => this.#catchUp());
    });

    element.addEventListener('topcard-move', ({ detail: { round } }) => this.#save({ kind: 'play', round }));
    element.addEventListener('topcard-undo', ({ detail: { round } }) => this.#save({ kind: 'undo', round }));
    element.addEventListener('topcard-hint', ({ detail: { round } }) => this.#save({ kind: 'hint', round }));
    element.addEventListener('topcard-reveal', ({ detail: { round } }) => this.#save({ kind: 'see-solution', round }));
    element.addEventListener('topcard-start', ({ detail: { round, cause } }) => {
      if (cause === 'new-deal') this.#dealt(round);
      if (cause === 'restart') this.#save({ kind: 'restart', round });
    });
  }

  get address(): Values {
    return this.settings;
  }

  /** Takes up the deal's record. A solution counts for the same cards under any seed or budget. */
  #open(): void {
    const { round } = this.game;
    if (!round) return;
    this.#catchUp();
    const isSeen = this.#records.rounds
      .of(this.#tag)
      .some(
        (saved) => saved.sawSolution && saved.round.deal === round.deal && puzzleOf(saved.round) === puzzleOf(round),
      );
    if (isSeen || this.settings.view) this.#save({ kind: 'see-solution', round });
  }

  #recordOf(dealt: Round): SavedRound | undefined {
    return this.#records.rounds
      .of(this.#tag)
      .find(({ id, round }) => isSameDeal(round, dealt) && !this.#damaged.has(id));
  }

  /** Opens the stored round if it is not the one that this tab knows, and says whether it did. */
  #catchUp(): boolean {
    const { round } = this.game;
    const stored = round && (this.#saved ? this.#records.rounds.record(this.#saved.id).get() : this.#recordOf(round));
    if (!stored || stored === this.#saved) return false;
    try {
      this.#show(stored.round);
    } catch {
      this.#records.store.onTrouble?.('unreadable');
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
    this.settings = pick({ ...this.settings, deal: '', seed: round.seed! }, SETTINGS);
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
    const { rounds, results } = this.#records;
    const before = this.#saved;
    const after = freeRoundAfter(before, request, today(), newId());
    if (!after) return;
    this.#newest = Math.max(Date.now(), this.#newest + 1);
    const address = addressOf({ ...this.settings, view: '' });
    this.#saved = { ...after, version: 1, id: before?.id ?? newId(), saved: this.#newest, address };
    rounds.put(this.#saved);
    if (!before) rounds.forgetOld(this.#tag, this.#saved.id);
    if (after.round.assists !== this.game.round!.assists) this.#show(after.round);
    const resultId = resultIdOf(after);
    if (resultId) results.put(resultOf(resultId, after.round, after.began));
  }
}
