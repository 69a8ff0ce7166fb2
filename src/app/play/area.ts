import type { Round } from 'topcard/engine';
import { isDay } from '~/progress/days';
import { isUnderWay } from '~/progress/tries';
import { readAddress } from '../shared/address.js';
import { today } from '../shared/days.js';
import { type AnyRound, type Attributes, createGame, type Tag } from '../games/index.js';
import { keepMigrated } from '../records/migrate.js';
import { type Puzzle, puzzleOf } from '../games/puzzles.js';
import { todaysSeed } from '../records/today.js';
import { dailyTable } from './daily.js';
import { FreeTable } from './free.js';
import { addressToResume, keepAsLast } from './resume.js';
import { addressOf, dealIn, SETTINGS, settingsIn } from './settings.js';
import type { Table } from './table.js';

/** Why the page shows no game: its address contradicts itself, or asks for the solution of a day's deal. */
export type Refusal =
  { readonly kind: 'address'; readonly message: string } | { readonly kind: 'solution'; readonly deal: Round };

interface Listeners {
  /** The deal or its round has changed. */
  onChange(area: GameArea): void;
  /** The player has used one of the page's controls to choose a deal. */
  onChoice(area: GameArea): void;
}

/** The game's place on its page, and the deal that is in it. It has either a table or a refusal. */
export class GameArea {
  readonly tag: Tag;
  table: Table | undefined;
  refusal: Refusal | undefined;
  readonly #listeners: Listeners;
  #given: Attributes = {};

  constructor(tag: Tag, address: Location, listeners: Listeners) {
    this.tag = tag;
    this.#listeners = listeners;
    keepMigrated(tag);
    let settings: Attributes;
    try {
      settings = readAddress(address, SETTINGS);
    } catch (error) {
      this.refusal = { kind: 'address', message: (error as Error).message };
      return;
    }
    this.#open(addressOf(settings) ? settings : settingsIn(addressToResume(tag)));
  }

  get settings(): Attributes {
    return this.table?.settings ?? this.#given;
  }

  /** There is none if the settings cannot be used. */
  get round(): AnyRound | undefined {
    return (this.refusal?.kind === 'solution' ? (this.refusal.deal as AnyRound) : this.table?.game.round) ?? undefined;
  }

  get puzzle(): Puzzle {
    return puzzleOf(this.round ?? { game: this.tag })!;
  }

  /** The date whose deal is on show. Free play has none. */
  get day(): string | undefined {
    const seed = this.round?.seed;
    return isDay(seed) ? seed! : undefined;
  }

  /** Moves to other settings, and to their round as it was left if it has been played before. */
  choose(chosen: Attributes): void {
    const settings = settingsIn(chosen);
    const todays = settings.seed === today() && this.#start(settings);
    this.table?.leave?.();
    this.#open(todays ? { ...settings, seed: todaysSeed(puzzleOf(todays)!, dealIn(settings)) } : settings);
    this.#played();
    this.#listeners.onChoice(this);
  }

  /** The player has chosen what is already on show. */
  stay(): void {
    this.#listeners.onChoice(this);
  }

  #start(settings: Attributes): Round | null {
    return createGame(this.tag, dealIn(settings)).round;
  }

  #open(given: Attributes): void {
    const settings = given.deal || given.seed ? given : { ...given, seed: 'daily' };
    const fresh = given.deal ? null : this.#start(settings);
    const isDaily = fresh && isDay(fresh.seed);
    this.#given = given;
    this.refusal = isDaily && given.view ? { kind: 'solution', deal: fresh } : undefined;
    this.table = this.refusal ? undefined : isDaily ? dailyTable(fresh, given) : new FreeTable(this.tag, settings);

    const element = this.table?.element;
    for (const type of ['topcard-start', 'topcard-day-end'])
      element?.addEventListener(type, () => queueMicrotask(() => this.#listeners.onChange(this)));
    for (const type of ['topcard-move', 'topcard-undo']) element?.addEventListener(type, () => this.#played());
  }

  #played(): void {
    this.#listeners.onChange(this);
    const { round } = this;
    keepAsLast(this.tag, round && isUnderWay(round) ? addressOf(this.settings) : '');
  }
}
