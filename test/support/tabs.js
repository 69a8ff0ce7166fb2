// Dailies and lessons without a browser. A tab does what the element does: it loads a snapshot, makes a request and saves.
import * as daily from '../../src/elements/daily/snapshot.ts';
import * as lesson from '../../src/elements/lesson/snapshot.ts';
import { pops } from '../../src/engine/index.ts';
import { readBackup, writeBackup } from '../../src/progress/backup.ts';
import { historyOf } from '../../src/progress/daily-records.ts';
import { dailyAfter } from '../../src/progress/daily.ts';
import { statsOf } from '../../src/progress/history.ts';
import { lessonOf, progressOf, scoreOf, triesIn } from '../../src/progress/lesson-work.ts';
import { lessonAfter, practiceIn } from '../../src/progress/lesson.ts';
import { dealForLesson } from '../../src/progress/progress-text.ts';
import { MemoryBacking } from '../../src/app/records/memory.ts';
import { Store } from '../../src/storage/store.ts';

/** One browser: its storage, and the date. Storage refuses each key for which `refuses` is true. */
export class Device {
  today = '2027-03-10';
  refuses = () => false;

  constructor(entries) {
    const isRefused = (key) => this.refuses(key);
    this.storage = new (class extends MemoryBacking {
      setItem(key, text) {
        if (isRefused(key)) throw new Error('Storage is full.');
        super.setItem(key, text);
      }
    })(entries);
  }

  newStore() {
    return new Store(() => this.storage);
  }
}

/** The moves of some line that loses, or `null` if every line wins. */
export function losingLine(engine, round) {
  if (round.status !== 'playing') return round.status === 'lost' ? [] : null;
  for (const move of engine.legalMoves(round).reverse()) {
    const rest = losingLine(engine, engine.play(round, move));
    if (rest) return [move, ...rest];
  }
  return null;
}

/** What a player can do to a round. A subclass has `engine`, `round` and `request`. */
class Player {
  play(moves) {
    for (const move of moves) this.request({ kind: 'play', round: this.engine.play(this.round, move) });
    return this;
  }
  /** Plays a shortest line, or its first moves. */
  advance(count = Infinity) {
    return this.play(this.engine.solve(this.round).slice(0, count));
  }
  lose() {
    return this.play(losingLine(this.engine, this.round));
  }
  restart() {
    return this.request({ kind: 'restart', round: this.engine.rewind(this.round, 0) });
  }
  giveUp() {
    return this.request({ kind: 'give-up', round: this.round });
  }
}

export class DailyTab extends Player {
  /** The dates for which `topcard-day-end` would have fired. */
  finished = [];
  #snapshot;

  constructor(device, { page = 'https://example.com/', ...settings } = {}) {
    super();
    this.store = device.newStore();
    this.page = page;
    this.set({ name: 'k', engine: pops, limit: 3, dealSettings: {}, dayAt: () => device.today, ...settings });
  }

  set(settings) {
    this.settings = { ...this.settings, ...settings };
    this.settings.dealMeaning = JSON.stringify(this.settings.dealSettings);
    this.engine = this.settings.engine;
    return this.refresh();
  }

  refresh() {
    return this.#apply(daily.loadSnapshot(this.settings, this.store, this.page, this.#snapshot));
  }

  request(request) {
    const { state } = this.refresh().#snapshot;
    this.#apply({ ...this.#snapshot, state: dailyAfter(this.settings, state, request, state.today) });
    return this.refresh();
  }

  open(day) {
    return this.request({ kind: 'open', day });
  }

  restore(backup) {
    this.#snapshot.storage.add(readBackup(this.#puzzle, backup));
    return this.refresh();
  }

  get day() {
    return this.#snapshot.state.day;
  }
  get onShow() {
    return daily.dayOnShow(this.#snapshot, this.#snapshot.fresh);
  }
  get round() {
    return this.onShow.practice ?? this.onShow.record.round;
  }
  /** Played, solved, at par, streak and best streak. */
  get stats() {
    const { records, today } = this.#snapshot.state;
    return Object.values(statsOf(records.marks, today)).join(' ');
  }
  get history() {
    return historyOf(this.#allRecords);
  }
  get backup() {
    return writeBackup(this.#puzzle, this.#allRecords, this.#snapshot.state.today);
  }

  get #allRecords() {
    return this.#snapshot.storage.loadAll(this.#snapshot.state.today);
  }
  get #puzzle() {
    return { ...this.settings, settings: this.settings.dealSettings };
  }

  #apply(snapshot) {
    this.#snapshot = snapshot;
    this.finished.push(...snapshot.storage.save(snapshot.state.records, snapshot.state.today));
    return this;
  }
}

/** A lesson of Stack Pops games. Its moves go to the game that `on` chose last. */
export class LessonTab extends Player {
  engine = pops;
  #snapshot;
  #index = 0;

  constructor(device, games, limit = 3) {
    super();
    this.store = device.newStore();
    this.set(games, limit);
  }

  set(games, limit = this.lesson.limit) {
    this.lesson = lessonOf(
      games.map((settings) => dealForLesson(pops, settings)),
      limit,
    );
    this.settings = { lesson: this.lesson, storageKey: 'k' };
    return this.refresh();
  }

  refresh() {
    this.#snapshot = lesson.loadSnapshot(this.settings, this.store, this.#snapshot);
    return this;
  }

  on(index) {
    this.#index = index;
    return this.refresh();
  }

  request(request) {
    const before = this.refresh().#snapshot;
    const state = lessonAfter(this.lesson, before.state, { ...request, game: this.lesson.games[this.#index] });
    if (state.work !== before.state.work) before.record.set(state.work);
    this.#snapshot = { ...before, state };
    return this.refresh();
  }

  get tries() {
    return this.lesson.games.map((game) => triesIn(this.lesson, this.#snapshot.state.work, game));
  }
  get round() {
    return (
      practiceIn(this.lesson, this.#snapshot.state, this.lesson.games[this.#index]) ?? this.tries[this.#index].round
    );
  }
  get solved() {
    return scoreOf(this.lesson, this.#snapshot.state.work).solved;
  }
  get progress() {
    return progressOf(this.lesson, this.#snapshot.state.work);
  }
}
