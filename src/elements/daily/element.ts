import type { PropertyDeclarations } from 'lit';
import type { SettingValue } from '../../engine/text.js';
import type { Round } from '../../engine/types.js';
import { MINUTE } from '../../progress/days.js';
import type { Stats } from '../../storage/history.js';
import { Series } from '../../storage/series.js';
import { refresh } from '../../storage/slot.js';
import type { Tries } from '../../progress/tries.js';
import type { Intent } from '../game/round/intent.js';
import { sentences } from '../game/text/words.js';
import type { Brief, Guest } from '../game/wrapper.js';
import { WrapperElement } from '../wrapper/element.js';
import { readStorageKey, readTries, refuseInside, refuseSolution } from '../wrapper/settings.js';
import { share } from '../wrapper/share.js';
import { givenUp, limitFor, sayTryEnded, sayVerdict, settingsForTries, triesAfter } from '../wrapper/tries.js';
import { localeOf, sayDate } from './dates.js';
import type { DayEnd } from './events.js';
import { type DailyValues, english } from './messages.js';
import { rowsOf, sayScore, sayStreaks } from './result.js';
import { type DailySettings, nameFor, readDay, readLink, readZone } from './settings.js';
import { type Look, type Onward, sayNext, type Scene, statsIn, view } from './view.js';
import { Visit } from './visit.js';

/**
 * Makes the game inside it a daily puzzle, with tries, a streak, sharing and past days, saved in the player's browser.
 *
 * @tagname topcard-daily
 * @fires {CustomEvent<{day: string, solved: boolean, triesUsed: number, moves: number, par: number}>} topcard-day-end - A day was solved, its tries were spent, or the player gave up. Fires once for a day.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - An attribute was refused, or there is no game inside.
 * @slot - One game.
 * @csspart error - The message about a bad attribute.
 */
export class TopcardDaily extends WrapperElement<DailySettings> {
  /** @internal */
  static override properties: PropertyDeclarations = {
    timezone: {},
    tries: {},
    name: {},
    storageKey: { attribute: 'storage-key' },
    since: {},
    day: {},
    shareUrl: { attribute: 'share-url' },
    allowFuture: { attribute: false },
    onward: { attribute: false },
  };

  /**
   * An IANA zone, such as `Europe/London`, whose midnight turns the day. Absent, the player's.
   * @attr
   */
  declare timezone: SettingValue;
  /**
   * How many tries a day has: 1 to 9, or `none` for no limit. Absent, 3.
   * @attr
   */
  declare tries: SettingValue;
  /**
   * Heads the share text. Absent, the game's title.
   * @attr
   */
  declare name: SettingValue;
  /**
   * Names the record, so that it outlives a change of settings. Absent, the game's tag and settings name it.
   * @attr storage-key
   */
  declare storageKey: SettingValue;
  /**
   * The first date in the archive, such as `2026-12-25`. Absent, 30 days back.
   * @attr
   */
  declare since: SettingValue;
  /**
   * A date to open in place of today. A future one is refused.
   * @attr
   */
  declare day: SettingValue;
  /**
   * The link in the share text. Absent, the page's address.
   * @attr share-url
   */
  declare shareUrl: SettingValue;
  /** Lets `day` be a future date, as in an editor's preview. A win counts when its day comes. */
  declare allowFuture: boolean | undefined;
  /** One more button for the ending, `{label, press}`, such as one that leads on to another puzzle. */
  declare onward: Onward | null | undefined;

  #visit: Visit | undefined;
  /** What the visit was opened for: the game's element, the record's name and the `day` attribute. */
  #openedFor: readonly unknown[] = [];
  #today = '';
  #look: Look = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super('daily', english);
  }

  /** `{played, solved, atPar, streak, bestStreak}`, over the days that are done. */
  get stats(): Stats {
    const scene = this.#scene();
    return scene ? { ...statsIn(scene) } : { played: 0, solved: 0, atPar: 0, streak: 0, bestStreak: 0 };
  }

  /** What Share gives: the result in words, a row of squares for each try, and a link. Empty until the day on show is done. */
  get shareText(): string {
    const scene = this.#scene();
    const record = scene?.visit.record;
    if (!scene || !record?.done) return '';
    const { guest, say, shared, locale, settings, visit } = scene;
    const name = String(this.name ?? '').trim() || guest.words<{ title: void }>().title();
    return [
      name + say.separator() + sayDate(locale, visit.day, { dateStyle: 'long' }),
      sentences(`${sayVerdict(shared, record)}.`, sayScore(say, guest.engine, record.round)),
      ...rowsOf(guest.engine, record),
      settings.link ?? location.href,
    ].join('\n');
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

  protected readSettings(): DailySettings {
    const dayAt = readZone(this.timezone);
    const [guest] = this.guests;
    if (guest) refuseSolution(this.localName, guest);
    // Every day would have the same deal.
    if (guest?.settings.deal) refuseInside(this.localName, 'deal', guest.settings.deal);
    return {
      dayAt,
      link: readLink(this.shareUrl, this.baseURI),
      tries: readTries(this.tries),
      storageKey: readStorageKey(this.storageKey),
      since: readDay('since', this.since),
      day: readDay('day', this.day, this.allowFuture ? undefined : dayAt()),
    };
  }

  protected brief(guest: Guest, round: Round | null): Brief | undefined {
    if (guest !== this.guests[0]) return undefined;
    const scene = this.#scene();
    const settings = { ...settingsForTries(guest), deal: undefined, seed: scene?.visit.day };
    // The game's own settings are refused, and it says so itself.
    if (!scene) return { settings, refuses: ['play', 'new-deal', 'restart', 'review'] };
    return { ...(round && view(scene, round)), settings, resume: (fresh) => scene.visit.record?.round ?? fresh };
  }

  protected follow(guest: Guest, kind: Intent['kind'], before: Round | null, after: Round): string | undefined {
    const scene = this.#scene();
    if (guest !== scene?.guest) return undefined;
    const { visit, settings } = scene;
    this.#look = {};
    if (!before) return undefined;
    if (kind === 'settings') return `${sayDate(scene.locale, visit.day, { dateStyle: 'full' })}.`;
    // A move on a board that another tab has left behind gives way to that tab's.
    if (visit.catchUp()) return void refresh();
    if (visit.record?.done) visit.isPractice = true;
    if (visit.isPractice || (!visit.record && kind === 'restart')) return undefined;
    const tries = triesAfter(visit.triesAt(before), kind, after, limitFor(guest, after, settings.tries));
    return this.#save(scene, tries, kind === 'restart' ? before : after);
  }

  protected catchUp(): void {
    const scene = this.#scene();
    if (!scene) return;
    const { guest, visit, today, say } = scene;
    visit.catchUp();
    const isNewDay = today !== this.#today;
    this.#today = today;
    if (isNewDay && visit.givesWay) return this.#open(new Visit(visit.series, today));
    if (isNewDay && visit.isTodays) guest.announce(say.newDay());

    const { round } = guest.element;
    if (visit.isBehind && round) {
      visit.isBehind = false;
      const due = visit.record?.round ?? (round.moves.length ? guest.engine.rewind(round, 0) : round);
      if (JSON.stringify(due) !== JSON.stringify(round)) this.show(guest, due);
    }
    this.rebrief();
  }

  /** Nothing while the settings are refused or there is no game. Opens another visit when the settings ask for one. */
  #scene(): Scene | undefined {
    const { settings, onward } = this;
    const [guest] = this.guests;
    const name = settings && guest && nameFor(guest, settings.storageKey);
    if (!name) return undefined;
    const today = settings.dayAt();
    const wanted = [guest, name, settings.day];
    if (wanted.some((part, index) => part !== this.#openedFor[index])) {
      [this.#openedFor, this.#today, this.#look] = [wanted, today, {}];
      this.#visit = new Visit(new Series(name, guest.engine.restore), today, settings.day);
      queueMicrotask(() => this.catchUp());
    }
    const visit = this.#visit!;
    const scene: Scene = {
      ...{ guest, settings, today, visit, onward },
      say: guest.words<DailyValues>('daily', english),
      shared: this.say(guest),
      locale: localeOf(guest),
      look: this.#look,
      act: {
        look: (look) => this.#setLook(look),
        open: (day) => this.#choose(scene, day),
        giveUp: () => this.#giveUp(scene),
        share: () => void this.#share(scene),
        showResult: () => this.#open(new Visit(visit.series, today, visit.day)),
      },
    };
    return scene;
  }

  #setLook(look: Look): void {
    this.#look = look;
    this.rebrief();
  }

  #open(visit: Visit): void {
    [this.#visit, this.#look] = [visit, {}];
    this.catchUp();
  }

  #choose({ visit, today }: Scene, day: string): void {
    const { series } = visit;
    if (day === visit.day) return this.#setLook({});
    // A day that was left under way is from here on a past day.
    if (day === today) series.latest.set({ day });
    this.#open(new Visit(series, today, day === today ? undefined : day));
  }

  #giveUp(scene: Scene): void {
    const { guest, visit } = scene;
    const round = guest.element.round!;
    if (!visit.catchUp()) guest.announce(this.#save(scene, givenUp(visit.triesAt(round)), round));
    this.catchUp();
  }

  async #share({ guest, shared }: Scene): Promise<void> {
    const text = this.shareText;
    const outcome = await share(text);
    if (outcome === 'copied') guest.announce(shared.copied());
    this.#setLook({ ...this.#look, isCopied: outcome === 'copied', toCopy: outcome === 'refused' ? text : undefined });
  }

  /** Gives what there is to announce. */
  #save(scene: Scene, tries: Tries, ended: Round): string {
    const { guest, say, shared, settings, visit, today } = scene;
    const { done, used, round } = tries;
    const news = sayTryEnded(shared, visit.triesAt(round), tries, limitFor(guest, round, settings.tries));
    visit.save(tries, ended, today);
    if (!done) return news;
    const detail: DayEnd = {
      day: visit.day,
      solved: done === 'solved',
      triesUsed: used,
      moves: round.moves.length,
      par: round.par,
    };
    // After the game's own events.
    queueMicrotask(() => this.fire('topcard-day-end', detail));
    return sentences(news, sayStreaks(say, statsIn(scene)), sayNext(scene));
  }

  /** Each minute moves the countdown on, and may be midnight. */
  #awaitMinute(): void {
    this.#timer = setTimeout(
      () => {
        this.#awaitMinute();
        this.requestUpdate();
        refresh();
      },
      MINUTE - (Date.now() % MINUTE),
    );
  }
}
