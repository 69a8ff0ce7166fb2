import type { PropertyDeclarations } from 'lit';
import { share } from '../../browser/share.js';
import type { Table, ValueOf } from '../../engine/table.js';
import type { SettingValue } from '../../engine/text.js';
import { type DayState, historyOf } from '../../progress/daily-records.js';
import type { DailyRequest } from '../../progress/daily.js';
import { MINUTE } from '../../progress/days.js';
import type { Stats } from '../../progress/history.js';
import type { PlayRequest } from '../../progress/tries.js';
import { browserStore } from '../../storage/browser.js';
import { DailyStorage } from '../../storage/daily.js';
import { Store } from '../../storage/store.js';
import { propertiesOf } from '../game/base.js';
import { sentences } from '../game/text/words.js';
import type { Instructions, WrappedGame } from '../game/wrapper.js';
import { WrapperElement } from '../wrapper/element.js';
import { refuseNoGame } from '../wrapper/errors.js';
import { wrapperWords } from '../wrapper/messages.js';
import { sayTryEnded } from '../wrapper/tries.js';
import type { DayEnd } from './events.js';
import { dailyWords, english } from './messages.js';
import { News } from './news.js';
import { whatNext } from './next.js';
import type { DailyProps, DailyUi, Onward } from './props.js';
import { sayStreaks, shareTextOf, statsIn } from './result.js';
import { type DailySettings, readDailySettings } from './settings.js';
import {
  allRecords,
  backupOf,
  type DailySnapshot,
  dayOnShow,
  loadSnapshot,
  restoreInto,
  resultOn,
  saveSnapshot,
  snapshotAfter,
} from './snapshot.js';
import { DAILY_SETTINGS } from './table.js';
import { tileInstructions } from './tile.js';
import { instructions } from './view.js';

/**
 * Makes the game inside it a daily puzzle, with tries, a streak, sharing and past days, saved in the player's browser.
 *
 * @tagname topcard-daily
 * @fires {CustomEvent<{day: string, solved: boolean, triesUsed: number, moves: number, par: number, level: number | null}>} topcard-day-end - A day was solved, its tries ran out, or the player gave up. It fires once for each day, in the tab where that happened.
 * @fires {CustomEvent<{backup: string}>} topcard-progress - The `backup` has changed, here or in another tab. It also fires when the daily opens with earlier play.
 * @fires {CustomEvent<{text: string}>} topcard-share - The player pressed Share.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - An attribute or an entry of `deals` was refused, or there is no game inside.
 * @slot - One game.
 * @csspart error - The message about a bad attribute.
 */
export class TopcardDaily extends WrapperElement<DailySettings, DailySnapshot> {
  /** The table of the tag's settings. */
  static readonly settings: Table = DAILY_SETTINGS;

  /** @internal */
  static override properties: PropertyDeclarations = {
    ...propertiesOf(DAILY_SETTINGS),
    allowFuture: { attribute: false },
    onward: { attribute: false },
  };

  /** The time zone whose midnight starts a new day: a name such as `Europe/London`, or an offset such as `+05:30`. The default is the player's own. */
  declare timezone: SettingValue;
  /** How many tries a day has: 1 to 9, or `none` for no limit. The default is 3. */
  declare tries: ValueOf<typeof DAILY_SETTINGS.tries>;
  /** The name in the bar, the tile and the share text. The default is the game's title. */
  declare name: SettingValue;
  /** Set it to `none` to keep play in memory only, as for a preview. Removing it saves that play. By default, play is saved in the player's browser. */
  declare storage: ValueOf<typeof DAILY_SETTINGS.storage>;
  /** A name that gives this daily a streak of its own. By default, there is one for each kind of game and `series`. */
  declare storageKey: SettingValue;
  /** The first date in the calendar of past days, such as `2026-12-25`. The default is 30 days ago. */
  declare since: SettingValue;
  /** A date to open instead of today. A future date is refused. */
  declare day: SettingValue;
  /** Your own deals for up to 400 dates, such as `2026-12-25: 5 3 | 4 | 2 | 6; 2027-01-01: 4 | 5`. By default, every day is dealt from its date. */
  declare deals: SettingValue;
  /** The link in the share text. Any `{day}` in it becomes the date. The default is the page's canonical link, or else its origin and path, with a parameter that opens the same day. */
  declare shareUrl: SettingValue;
  /** Set it to `tile` for a teaser that links to `href`. */
  declare view: ValueOf<typeof DAILY_SETTINGS.view>;
  /** The page that a tile leads to. */
  declare href: SettingValue;
  /** Set it to `true` to let `day` be a future date, as in an editor's preview. */
  declare allowFuture: boolean | undefined;
  /** Set it to `{label, press}` to add a button to the ending, such as one that leads to another puzzle. */
  declare onward: Onward | null | undefined;

  readonly #memory = new Store();
  readonly #tabMemory = new Store();
  readonly #tabStore = new Store(() => sessionStorage);
  readonly #news = new News();
  #ui: DailyUi = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #actions: DailyProps['actions'] = {
    show: (ui) => this.#show(ui),
    open: (day) => this.#press({ kind: 'open', day }),
    showResult: () => this.#press({ kind: 'end-practice' }),
    giveUp: () => this.#giveUp(),
    share: () => void this.#share(),
    openTransfer: () => this.#show({ transfer: { backup: this.backup } }),
    restore: (backup) => ({ isSaved: this.restore(backup), backup: this.backup }),
  };

  constructor() {
    super('daily', english);
  }

  /** The player's figures, as `{played, solved, atPar, streak, bestStreak}`. They count the days that are done. */
  get stats(): Stats {
    const { snapshot } = this;
    return snapshot ? { ...statsIn(snapshot) } : { played: 0, solved: 0, atPar: 0, streak: 0, bestStreak: 0 };
  }

  /** The state of each date that has been played, such as `{'2026-12-25': 'solved'}`. A state is `solved`, `unsolved` or `under-way`. */
  get history(): Record<string, DayState> {
    const { snapshot } = this;
    return snapshot ? historyOf(allRecords(snapshot)) : {};
  }

  /** The date whose deal is on the board, or `null` while the daily has no game. */
  get shownDay(): string | null {
    return this.snapshot?.state.day ?? null;
  }

  /** The `detail` of `topcard-day-end` for the day on show, also after a reload. It is `null` until that day is done, and for a day whose moves this browser does not hold. */
  get result(): DayEnd | null {
    const { snapshot } = this;
    return snapshot ? resultOn(snapshot, snapshot.state.day) : null;
  }

  /** The text that Share gives: the result in words, a row of squares for each try, and a link. It is empty until the day on show is done. */
  get shareText(): string {
    const { snapshot } = this;
    return snapshot ? shareTextOf(snapshot, this.ownerDocument) : '';
  }

  /** A short text that holds the player's history and the days under way. Give it to `restore` on another device. */
  get backup(): string {
    const { snapshot } = this;
    return snapshot ? backupOf(snapshot) : '';
  }

  /** Adds a `backup` to this device's record, and never loses a solved day. It returns `false` if storage is full or blocked, so that the days were not saved. If the text is damaged or is for another puzzle, it throws a `SettingsError` and changes nothing. */
  restore(backup: string): boolean {
    const isSaved = restoreInto(this.snapshot ?? refuseNoGame(this.localName), backup);
    this.markStale();
    return isSaved;
  }

  /** Removes the streak and its days from the browser's storage. Play that `storage="none"` keeps in memory stays. */
  forget(): void {
    const { name, engine, keyless } = (this.snapshot ?? refuseNoGame(this.localName)).settings;
    new DailyStorage(browserStore(), name, engine, keyless).forget();
    this.markStale();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#awaitMinute();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected readSettings([game]: readonly WrappedGame[]): DailySettings | undefined {
    return readDailySettings(this, game);
  }

  protected load(settings: DailySettings, last: DailySnapshot | undefined): DailySnapshot {
    const [store, tabStore] = settings.isInMemory ? [this.#memory, this.#tabMemory] : [browserStore(), this.#tabStore];
    // This is the one write that cannot wait for `save`, or the snapshot would show a moment with that play gone.
    if (store !== this.#memory && !settings.tileLink) store.take(this.#memory);
    return loadSnapshot(settings, { store, tabStore, page: this.ownerDocument.URL }, last);
  }

  protected save(snapshot: DailySnapshot, before: DailySnapshot | undefined, isRequested: boolean): void {
    const { settings, storage, state } = snapshot;
    const { game } = settings;
    for (const error of this.#news.badEntries(snapshot)) this.fire('topcard-error', { error });
    if (settings.tileLink) return;
    for (const result of saveSnapshot(snapshot, before)) this.fire('topcard-day-end', result);
    const progress = this.#news.progress(snapshot, isRequested);
    if (progress) this.fire('topcard-progress', progress);
    if (state.day !== before?.state.day || storage !== before.storage) this.#ui = {};
    else if (state.today !== before.state.today && state.followsToday) game.announce(dailyWords(game).newDay());
  }

  protected dependsOn({ storage }: DailySnapshot, key: string): boolean {
    return storage.dependsOn(key);
  }

  /** Only the first game is the daily's. Any other is left to itself. */
  protected instructionsFor(snapshot: DailySnapshot, game: WrappedGame): Instructions {
    if (game !== snapshot.settings.game) return {};
    if (snapshot.settings.tileLink) return tileInstructions(snapshot);
    return instructions({ snapshot, ui: this.#ui, onward: this.onward, actions: this.#actions });
  }

  protected play(before: DailySnapshot, game: WrappedGame, request: PlayRequest): string {
    const { settings, fresh } = before;
    if (game !== settings.game || !fresh) return '';
    this.#ui = {};
    const after = this.#request(before, request);
    const { record, limit } = dayOnShow(after, fresh);
    const news = sayTryEnded(wrapperWords(game), dayOnShow(before, fresh).record, record, limit);
    return news && record.done ? sentences(news, sayStreaks(after), whatNext(after).text) : news;
  }

  #request(before: DailySnapshot, request: DailyRequest): DailySnapshot {
    const after = snapshotAfter(before, request);
    this.apply(after);
    return after;
  }

  /** Applies a request from one of the daily's own buttons. The day that it leads to may not have been loaded yet. */
  #press(request: DailyRequest): void {
    this.#request(this.freshSnapshot!, request);
    this.markStale();
    this.#show({});
  }

  #giveUp(): void {
    const day = this.shownDay;
    const snapshot = this.freshSnapshot!;
    const { settings, state, fresh } = snapshot;
    if (fresh && state.day === day) {
      const { round } = dayOnShow(snapshot, fresh).record;
      settings.game.announce(this.play(snapshot, settings.game, { kind: 'give-up', round }));
    }
    this.redraw();
  }

  #show(ui: DailyUi): void {
    this.#ui = ui;
    this.redraw();
  }

  async #share(): Promise<void> {
    const { game } = this.snapshot!.settings;
    const text = this.shareText;
    const outcome = await share(text, () => this.fire('topcard-share', { text }));
    if (outcome === 'copied') game.announce(wrapperWords(game).copied());
    this.#show({ ...this.#ui, isCopied: outcome === 'copied', toCopy: outcome === 'refused' ? text : undefined });
  }

  /** Each minute moves the countdown on, may be midnight, and is a chance to save what storage refused. */
  #awaitMinute(): void {
    this.#timer = setTimeout(
      () => {
        this.#awaitMinute();
        if (browserStore().isFailing) browserStore().refresh();
        this.markStale();
      },
      MINUTE - (Date.now() % MINUTE),
    );
  }
}
