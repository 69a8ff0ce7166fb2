// Dailies and lessons without a browser. A tab runs the same save loop as the element, with the same steps.
import { readDailySettings } from '../../src/elements/daily/settings.ts';
import * as daily from '../../src/elements/daily/snapshot.ts';
import * as lesson from '../../src/elements/lesson/snapshot.ts';
import { SaveLoop } from '../../src/elements/wrapper/save-loop.ts';
import { ladder, pops } from '../../src/engine/index.ts';
import { historyOf } from '../../src/progress/daily-records.ts';
import { statsOf } from '../../src/progress/history.ts';
import { lessonOf, progressOf, scoreOf, triesIn } from '../../src/progress/lesson-work.ts';
import { lessonAfter, practiceIn } from '../../src/progress/lesson.ts';
import { dealForLesson } from '../../src/progress/progress-text.ts';
import { dayFormat } from '../../src/storage/daily.ts';
import { lessonKey } from '../../src/storage/lesson.ts';
import { Store } from '../../src/storage/store.ts';

/** A stand-in for `localStorage`. As in the real one, its keys are its own enumerable properties. */
function newStorage(entries, beforeWrite = () => {}) {
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, text) {
      beforeWrite(key);
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key],
  });
  return Object.assign(storage, entries);
}

/** One browser: its storage, and the date. Storage refuses each key for which `refuses` is true. */
export class Device {
  today = '2027-03-10';
  refuses = () => false;
  /** The keys that have been written, in order. A tab hears of them as it would by `storage` events. */
  written = [];

  constructor(entries) {
    this.storage = newStorage(entries, (key) => {
      if (this.refuses(key)) throw new Error('Storage is full.');
      this.written.push(key);
    });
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

/** A save loop in one tab, and what a player can do there. A subclass has `engine`, `round` and `request`. */
class Tab {
  #heard;
  #today;

  /** `stepsIn` is given the tab, and returns the loop's steps. */
  constructor(device, stepsIn) {
    this.device = device;
    this.store = device.newStore();
    this.#heard = device.written.length;
    this.loop = new SaveLoop({ onStale() {}, onError() {}, ...stepsIn(this) });
    this.loop.watch(this.store);
  }

  /** Tells the loop what the browser would have told the element, and lets it draw. */
  refresh() {
    const { written, today } = this.device;
    for (const key of written.slice(this.#heard)) this.store.refresh(key);
    this.#heard = written.length;
    if (today !== this.#today) this.loop.markStale();
    this.#today = today;
    this.loop.apply();
    return this;
  }

  get snapshot() {
    return this.loop.current.snapshot;
  }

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

/** Stands for a game's messages. Each is its own name. */
const NAMES_AS_WORDS = new Proxy({}, { get: (_, name) => () => name });

/** Its settings are the daily's attributes, with `name` for `storage-key` and `limit` for `tries`, and the game's `dealSettings`. */
export class DailyTab extends Tab {
  /** The dates for which `topcard-day-end` would have fired. */
  finished = [];
  #given;
  #session;

  constructor(device, settings = {}, session = newStorage()) {
    const tabStore = new Store(() => session);
    super(device, (tab) => ({
      readSettings: () => tab.#readSettings(),
      load: (read, last) => daily.loadSnapshot(read, { store: tab.store, tabStore, page: tab.#given.page }, last),
      save: (snapshot, before) => tab.finished.push(...daily.saveSnapshot(snapshot, before).map(({ day }) => day)),
      dependsOn: ({ storage }, key) => storage.dependsOn(key),
    }));
    this.#session = session;
    this.set({ page: 'https://example.com/', name: 'k', engine: pops, limit: 3, dealSettings: {}, ...settings });
  }

  set(settings) {
    this.#given = { ...this.#given, ...settings };
    this.engine = this.#given.engine;
    this.loop.settingsChanged();
    return this.refresh();
  }

  reload() {
    return new DailyTab(this.device, this.#given, this.#session);
  }

  request(request) {
    this.loop.apply(daily.snapshotAfter(this.loop.reread(), request));
    this.loop.markStale();
    return this.refresh();
  }

  open(day) {
    return this.request({ kind: 'open', day });
  }

  /** Afterwards, `wasSaved` is what the element's `restore` would have returned. */
  restore(backup) {
    this.wasSaved = daily.restoreInto(this.snapshot, backup);
    return this.refresh();
  }

  /** All of the record as JSON, the way that an exported file carries it. */
  get exported() {
    const { storage, state } = this.snapshot;
    const { days, marks } = storage.load(state.today, Object.keys(this.history));
    return JSON.stringify({ days, marks });
  }

  import(exported) {
    const { days, marks } = JSON.parse(exported);
    const read = Object.entries(days).map(([day, fields]) => [day, dayFormat(this.engine).read(fields)]);
    this.wasSaved = this.snapshot.storage.add({ days: Object.fromEntries(read), marks });
    return this.refresh();
  }

  get error() {
    return this.loop.current.error;
  }
  get day() {
    return this.snapshot.state.day;
  }
  get onShow() {
    return daily.dayOnShow(this.snapshot, this.snapshot.fresh);
  }
  get round() {
    return this.onShow.practice ?? this.onShow.record.round;
  }
  /** Played, solved, at par, streak and best streak. */
  get stats() {
    const { records, today } = this.snapshot.state;
    return Object.values(statsOf(records.marks, today)).join(' ');
  }
  get history() {
    return historyOf(daily.allRecords(this.snapshot));
  }
  get backup() {
    return daily.backupOf(this.snapshot);
  }

  #readSettings() {
    const { name, limit, engine, dealSettings, ...attributes } = this.#given;
    const localName = engine === ladder ? 'card-ladder' : 'stack-pops';
    const game = { element: { localName }, engine, settings: dealSettings, words: () => NAMES_AS_WORDS };
    const element = { storageKey: name, tries: limit === Infinity ? 'none' : limit, allowFuture: true, ...attributes };
    return { ...readDailySettings(element, game), dayAt: () => this.device.today };
  }
}

/** A lesson of Stack Pops games. Its moves go to the game that `on` chose last. */
export class LessonTab extends Tab {
  engine = pops;
  #index = 0;

  constructor(device, games, limit = 3) {
    super(device, (tab) => ({
      readSettings: () => ({ lesson: tab.lesson, storageKey: 'k' }),
      load: (settings, last) => lesson.loadSnapshot(settings, tab.store, last),
      save: lesson.saveSnapshot,
      dependsOn: (_, key) => key.startsWith(lessonKey('k')),
    }));
    this.set(games, limit);
  }

  set(games, limit = this.lesson.limit) {
    this.lesson = lessonOf(
      games.map((settings) => dealForLesson(pops, settings)),
      limit,
    );
    this.loop.settingsChanged();
    return this.refresh();
  }

  on(index) {
    this.#index = index;
    return this.refresh();
  }

  request(request) {
    const before = this.loop.reread();
    const state = lessonAfter(this.lesson, before.state, { ...request, game: this.lesson.games[this.#index] });
    this.loop.apply({ ...before, state });
    return this.refresh();
  }

  get tries() {
    return this.lesson.games.map((game) => triesIn(this.lesson, this.snapshot.state.work, game));
  }
  get round() {
    return (
      practiceIn(this.lesson, this.snapshot.state, this.lesson.games[this.#index]) ?? this.tries[this.#index].round
    );
  }
  get solved() {
    return scoreOf(this.lesson, this.snapshot.state.work).solved;
  }
  get progress() {
    return progressOf(this.lesson, this.snapshot.state.work);
  }
}
