import { css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { SettingValue } from '../../engine/text.js';
import type { Round } from '../../engine/types.js';
import { MOST_GAMES, mostMovesIn } from '../../progress/progress-text.js';
import type { Tries } from '../../progress/tries.js';
import type { Intent } from '../game/round/intent.js';
import { sentences } from '../game/text/words.js';
import type { Brief, Guest } from '../game/wrapper.js';
import { WrapperElement } from '../wrapper/element.js';
import { readStorageKey, readTries, refuse } from '../wrapper/settings.js';
import { share } from '../wrapper/share.js';
import { givenUp, limitFor, refusals, sayTryEnded, settingsForTries, triesAfter } from '../wrapper/tries.js';
import type { Score } from './events.js';
import { type Exercise, exerciseOf } from './exercise.js';
import { english, type LessonValues } from './messages.js';
import { hiddenStyles, leftStyles } from './styles.js';
import { type Look, sayPlace, type Scene, view } from './view.js';
import { Work } from './work.js';
import { worksheet, worksheetStyles } from './worksheet.js';

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const trimmed = (value: SettingValue): string => String(value ?? '').trim();

/**
 * Sets the games inside it as one piece of work: it shows one at a time, with tries, a score and a summary. Printed, it is a worksheet.
 *
 * @tagname topcard-lesson
 * @fires {CustomEvent<{score: {solved: number, total: number}, progress: string}>} topcard-progress - The progress changed: by a move, an undo, a hint, a restart, giving up, `restore` or another tab.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - An attribute or a game's setting was refused, or there is no game inside.
 * @slot - Up to 50 games, each with a `deal` or a fixed `seed`.
 * @csspart error - The message about a bad setting.
 * @csspart worksheet - What is printed in place of the games.
 */
export class TopcardLesson extends WrapperElement<Work> {
  /** @internal */
  static override properties: PropertyDeclarations = {
    name: {},
    tries: {},
    storageKey: { attribute: 'storage-key' },
    handIn: { attribute: 'hand-in' },
  };

  /** @internal */
  static override styles = css`
    ${WrapperElement.styles}
    ${worksheetStyles}
    /* An editor may put a line break or a paragraph between the games. */
    ::slotted(*) {
      grid-area: 1 / 1;
    }
    ::slotted(br) {
      display: none;
    }
  `;

  /**
   * Heads the summary and the worksheet.
   * @attr
   */
  declare name: SettingValue;
  /**
   * How many tries each game has: 1 to 9, or `none` for no limit. Absent, 3. A row that may jam has one.
   * @attr
   */
  declare tries: SettingValue;
  /**
   * Names the record from which the lesson resumes in this browser. Absent, nothing is stored.
   * @attr storage-key
   */
  declare storageKey: SettingValue;
  /**
   * A web address. The summary offers it, with the progress added to its end, as the link to hand in.
   * @attr hand-in
   */
  declare handIn: SettingValue;

  #exercises: readonly Exercise[] = [];
  #current: Exercise | undefined;
  /** The game that was on show last, and how it looked. */
  #left: Pick<Scene, 'exercise' | 'look'> | undefined;
  #look: Look;
  #hasBegun = false;
  /** The progress that the page was last told of. */
  #told: string | undefined;

  constructor() {
    super('lesson', english);
  }

  /** `{solved, total}`: how many games are won, and how many there are. */
  get score(): Score {
    return this.#work.state.score;
  }

  /** A short text that keeps each game's tries used and one round: the win, or else the latest. It is safe in an address. */
  get progress(): string {
    return this.#work.state.progress;
  }

  /** Whether every game is solved, out of tries or given up. */
  get done(): boolean {
    const { exercises, due } = this.#work;
    return exercises.length > 0 && !due;
  }

  /** Replays a `progress` in place of the present one. Throws a `SettingsError`, and changes nothing, if it is damaged or for other deals. */
  restore(progress: string): void {
    const work = this.#work;
    work.load(progress);
    work.save();
    const hadFocus = this.matches(':focus-within');
    this.#resume(work);
    this.catchUp();
    this.rebrief();
    if (hadFocus) this.focus();
  }

  /** Focuses the game on show. */
  override focus(options?: FocusOptions): void {
    this.#current?.guest.element.focus(options);
  }

  /** In the order of the page. */
  protected override get guests(): Guest[] {
    const byElement = new Map<Element, Guest>(super.guests.map((guest) => [guest.element, guest]));
    return [...this.querySelectorAll('*')].flatMap((element) => byElement.get(element) ?? []);
  }

  protected readSettings(): Work {
    const { guests, handIn } = this;
    const limit = readTries(this.tries);
    const storageKey = readStorageKey(this.storageKey);
    const most = MOST_GAMES;
    if (guests[most]) refuse('games', guests.length, 'too-many-games', `expected at most ${most}`, { most });
    if (!/^(https?:\/\/|$)/i.test(trimmed(handIn))) refuse('hand-in', handIn, 'bad-hand-in', 'expected a web address');
    this.#exercises = guests.map((guest, index) => exerciseOf(guest, index + 1, storageKey, this.#exercises));

    const work = new Work(this.#exercises, limit, storageKey);
    this.#told = work.state.progress;
    work.pull();
    // Games join in the order in which their tags are defined, so the place is open until the student has begun.
    if (!this.#hasBegun || !this.#exercises.includes(this.#current!)) this.#resume(work);
    queueMicrotask(() => this.requestUpdate());
    return work;
  }

  protected brief(guest: Guest, round: Round | null): Brief {
    const settings = settingsForTries(guest);
    const scene = this.#scene(guest);
    if (!scene) return { settings, refuses: ['play', 'new-deal', 'review', 'hint'] };
    const { exercise } = scene;
    return { ...(round && this.#view(scene, round)), settings, resume: () => exercise.tries.round };
  }

  #view(scene: Scene, round: Round): Brief {
    const { exercise } = scene;
    if (exercise === this.#current) return view(scene, round);
    if (exercise === this.#left?.exercise) return { ...view({ ...scene, ...this.#left }, round), styles: leftStyles };
    return { refuses: refusals(exercise.tries, round, !!exercise.isPractice), styles: hiddenStyles };
  }

  protected follow(guest: Guest, kind: Intent['kind'], before: Round | null, after: Round): string | undefined {
    const scene = this.#scene(guest);
    if (!scene) return undefined;
    const { exercise, work } = scene;
    exercise.onBoard = after;
    if (!before || kind === 'settings') return undefined;
    queueMicrotask(() => this.catchUp());
    work.pull();
    // A move on a board that another tab has left behind gives way to that tab's.
    if (exercise.isPractice || !isSame(before, exercise.tries.round)) return undefined;
    exercise.isPractice = !!exercise.tries.done;
    const tries = triesAfter(exercise.tries, kind, after, limitFor(guest, after, work.limit));
    // Only a round with no budget can still be in play here, and that has one try.
    const isTooLong = !tries.done && after.status === 'playing' && after.moves.length >= mostMovesIn(after);
    return this.#keep(scene, isTooLong ? { used: tries.used + 1, round: after, done: 'spent' } : tries);
  }

  protected catchUp(): void {
    const work = this.settings;
    if (!work) return;
    work.pull();
    for (const exercise of work.exercises) {
      const { guest, tries } = exercise;
      exercise.isPractice &&= !!tries.done;
      if (exercise.isPractice || exercise.onBoard === tries.round) continue;
      if (!isSame(guest.element.round, tries.round)) this.show(guest, tries.round);
      exercise.onBoard = tries.round;
    }
    this.#current?.guest.element.requestUpdate();
    this.#tell(work);
  }

  protected override render(): TemplateResult {
    return html`${super.render()}${worksheet(trimmed(this.name), this.#exercises)}`;
  }

  protected override updated(): void {
    super.updated();
    queueMicrotask(() => this.catchUp());
  }

  /** For the page, which may ask before a game that was defined first has met its lesson. */
  get #work(): Work {
    for (const child of this.querySelectorAll('*')) void (child as Partial<Guest['element']>).round;
    return this.settings ?? new Work([], 0, '');
  }

  #scene(guest: Guest): Scene | undefined {
    const work = this.settings;
    const exercise = work?.exercises.find((one) => one.guest === guest);
    if (!work || !exercise) return undefined;
    const scene: Scene = {
      ...{ exercise, work, name: trimmed(this.name), handIn: trimmed(this.handIn), look: this.#look },
      say: guest.words<LessonValues>('lesson', english),
      shared: this.say(guest),
      act: {
        go: (other) => this.#go(scene, other),
        giveUp: () => {
          work.pull();
          if (!exercise.tries.done) guest.announce(this.#keep(scene, givenUp(exercise.tries)));
          this.catchUp();
        },
        copy: (link) => void this.#copy(scene, link),
      },
    };
    return scene;
  }

  /** Opens on the game to come back to, or on the summary when there is none. */
  #resume({ exercises, due }: Work): void {
    for (const exercise of exercises) exercise.isPractice = false;
    this.#current = due ?? exercises.at(-1);
    this.#look = !due && this.#current ? 'summary' : undefined;
  }

  #go(scene: Scene, other: Exercise | undefined): void {
    const { exercise, look } = scene;
    this.#look = other ? undefined : 'summary';
    this.#current = other ?? exercise;
    this.#hasBegun = true;
    exercise.guest.element.requestUpdate();
    if (!other || other === exercise) return;
    for (const changed of [other, this.#left?.exercise]) changed?.guest.element.requestUpdate();
    this.#left = { exercise, look };
    this.focus({ preventScroll: true });
    other.guest.announce(`${sayPlace(scene, other)}.`);
  }

  async #copy({ exercise: { guest }, shared }: Scene, link: string): Promise<void> {
    const outcome = await share(link);
    if (outcome === 'copied') guest.announce(shared.copied());
    if (this.#look && outcome !== 'shared') this.#look = outcome;
    guest.element.requestUpdate();
  }

  /** Gives what there is to announce. */
  #keep({ exercise, work, say, shared }: Scene, tries: Tries): string {
    const news = sayTryEnded(shared, exercise.tries, tries, limitFor(exercise.guest, tries.round, work.limit));
    exercise.tries = tries;
    this.#hasBegun = true;
    work.save();
    this.#tell(work);
    return sentences(news, news && tries.done && `${say.score(work.state.score)}.`);
  }

  #tell({ state }: Work): void {
    // After the game's own events.
    if (state.progress !== this.#told) queueMicrotask(() => this.fire('topcard-progress', state));
    this.#told = state.progress;
  }
}
