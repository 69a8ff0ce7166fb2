import { readAddress } from '../address.js';
import { today } from '../days.js';
import { type AnyRound, type Attributes, createGame, type GameElement, pickFrom, type Tag } from '../games.js';
import { resultOf, results } from '../storage/results.js';
import { forgetOldRounds, isUnderWay, type SavedRound, savedRounds, saveRound } from '../storage/rounds.js';
import { newId } from '../storage/shelf.js';

const SETTINGS = ['seed', 'cards', 'difficulty', 'budget', 'deal'];

/** The game's settings among these values, in one order and without blanks. */
export const settingsIn = (values: string | Attributes): Attributes => pickFrom(new URLSearchParams(values), SETTINGS);
const addressOf = (settings: Attributes): string => String(new URLSearchParams(settingsIn(settings)));

const isSameDeal = (one: AnyRound, other: AnyRound): boolean =>
  one.seed === other.seed && one.deal === other.deal && one.budget === other.budget;

const newRecord = (): Pick<SavedRound, 'id' | 'began'> => ({ id: newId(), began: today() });

/** One game on a page: its settings and its element, with every round saved as it is played. */
export class Sitting {
  readonly tag: Tag;
  /** No seed means today's deal. */
  settings: Attributes = {};
  game!: GameElement;
  /** Why the address names no one deal. The game is not shown until the player chooses one. */
  refusal = '';
  #record = newRecord();
  readonly #onChange: () => void;

  constructor(tag: Tag, address: Location | null, onChange: () => void) {
    this.tag = tag;
    this.#onChange = onChange;
    let settings: Attributes = {};
    try {
      if (address) settings = readAddress(address, SETTINGS);
    } catch (error) {
      this.refusal = (error as Error).message;
    }
    const rounds = savedRounds(tag);
    // The last round played goes on when the address asks for nothing else, even if it is yesterday's daily deal.
    const [last] = rounds;
    const goesOn = !this.refusal && last && isUnderWay(last.round) && ['', last.address].includes(addressOf(settings));
    this.#open(goesOn ? settingsIn(last.address) : settings, rounds, goesOn ? last : undefined);
  }

  /** Moves to other settings, and to their round as it was left, if it has been played before. */
  choose(settings: Attributes): void {
    this.refusal = '';
    this.#open(settings, savedRounds(this.tag));
    this.#save();
  }

  #open(settings: Attributes, rounds: readonly SavedRound[], resumed?: SavedRound): void {
    const game = createGame(this.tag, { seed: 'daily', ...settings });
    const fresh = game.round;
    const saved = resumed ?? rounds.find(({ round }) => fresh && isSameDeal(round, fresh));
    if (saved) game.restore(saved.round);
    [this.game, this.settings, this.#record] = [game, settings, saved ?? newRecord()];

    const element: HTMLElement = game;
    element.addEventListener('topcard-move', () => this.#save());
    element.addEventListener('topcard-end', () => results.put(resultOf(game.round!, this.#record.began)));
    element.addEventListener('topcard-start', ({ detail: { round, cause } }) => {
      // A round that has only been looked at is not saved, so it does not hide the last one played.
      if (cause === 'initial') return;
      if (cause === 'new-deal') this.settings = settingsIn({ ...this.settings, deal: '', seed: round.seed! });
      this.#record = cause === 'restart' ? { ...this.#record, began: today() } : newRecord();
      this.#save();
    });
  }

  #save(): void {
    const { round } = this.game;
    const { id, began } = this.#record;
    if (round) saveRound({ version: 1, id, saved: Date.now(), began, address: addressOf(this.settings), round });
    if (round && round.moves.length <= 1) forgetOldRounds(this.tag);
    this.#onChange();
  }
}
