import { isDay } from '~/progress/days';
import { isUnderWay } from '~/progress/tries';
import { readAddress } from '../address.js';
import { type Attributes, createGame, type Tag } from '../games.js';
import { dailyTable } from './daily.js';
import { FreeTable } from './free.js';
import { keepMigrated } from './migrate.js';
import { addressToResume, keepAsLast } from './resume.js';
import { addressOf, dealIn, SETTINGS, settingsIn } from './settings.js';
import type { Table } from './table.js';

/** One game's place on a page, and the deal that is in it. */
export class GameArea {
  readonly tag: Tag;
  table!: Table;
  /** Why the address names no one deal. The game is not shown until the player chooses one. */
  refusal = '';
  readonly #onChange: () => void;

  /** `address` is the page's, if the game has the page to itself. */
  constructor(tag: Tag, address: Location | null, onChange: () => void) {
    this.tag = tag;
    this.#onChange = onChange;
    let settings: Attributes = {};
    try {
      if (address) settings = readAddress(address, SETTINGS);
    } catch (error) {
      this.refusal = (error as Error).message;
    }
    if (!this.refusal && !addressOf(settings)) settings = settingsIn(addressToResume(tag, !!address));
    keepMigrated(tag);
    this.#open(settings);
  }

  /** Moves to other settings, and to their round as it was left, if it has been played before. */
  choose(settings: Attributes): void {
    this.refusal = '';
    this.table.leave?.();
    this.#open(settingsIn(settings));
    this.#played();
  }

  /** Moves to a deal that nobody has seen, or to today's, and takes the player there. */
  goTo(deal: 'free' | 'daily', settings = this.table.settings): void {
    // A game with no seed picks a random one.
    const seed = deal === 'free' ? document.createElement(this.tag).round!.seed! : deal;
    this.choose({ ...settings, seed, deal: '', view: '' });
    this.table.game.focus({ preventScroll: true });
  }

  #open(given: Attributes): void {
    const settings = given.deal || given.seed ? given : { ...given, seed: 'daily' };
    const fresh = given.deal ? null : createGame(this.tag, dealIn(settings)).round;
    const playOn = (): void => this.goTo('free');
    this.table = fresh && isDay(fresh.seed) ? dailyTable(fresh, given, playOn) : new FreeTable(this.tag, settings);

    const { element } = this.table;
    for (const type of ['topcard-start', 'topcard-day-end'])
      element.addEventListener(type, () => queueMicrotask(this.#onChange));
    for (const type of ['topcard-move', 'topcard-undo']) element.addEventListener(type, () => this.#played());
  }

  #played(): void {
    this.#onChange();
    const { game, settings } = this.table;
    keepAsLast(this.tag, game.round && isUnderWay(game.round) ? addressOf(settings) : '');
  }
}
