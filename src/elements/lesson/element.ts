import { css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { share } from '../../browser/share.js';
import type { Table, ValueOf } from '../../engine/table.js';
import type { SettingValue } from '../../engine/text.js';
import {
  gameToResume,
  type LessonGame,
  lessonOf,
  limitIn,
  progressOf,
  type Score,
  scoreOf,
  triesIn,
} from '../../progress/lesson-work.js';
import { lessonAfter, type LessonRequest, NEW_LESSON, shownGame } from '../../progress/lesson.js';
import { isBlank } from '../../progress/progress-text.js';
import type { PlayRequest } from '../../progress/tries.js';
import { browserStore } from '../../storage/browser.js';
import { lessonKey, lessonRecord } from '../../storage/lesson.js';
import { Store } from '../../storage/store.js';
import { propertiesOf } from '../game/base.js';
import { sentences } from '../game/text/words.js';
import type { Instructions, WrappedGame } from '../game/wrapper.js';
import { WrapperElement } from '../wrapper/element.js';
import { wrapperWords } from '../wrapper/messages.js';
import { sayTryEnded } from '../wrapper/tries.js';
import { english, lessonWords } from './messages.js';
import type { LessonProps, LessonUi } from './props.js';
import { keepWork, takeWork } from './reload.js';
import { type DealCache, type HandInLink, type LessonSettings, readLessonSettings } from './settings.js';
import { type LessonSnapshot, loadSnapshot, saveSnapshot } from './snapshot.js';
import { leavingStyles } from './styles.js';
import { LESSON_SETTINGS } from './table.js';
import { hiddenInstructions, sayPlace, shownInstructions } from './view.js';
import { worksheet } from './worksheet.js';
import { worksheetStyles } from './worksheet-styles.js';

const EMPTY_LESSON = lessonOf([], 0);

const progressIn = (snapshot: LessonSnapshot | undefined): string =>
  progressOf(snapshot?.settings.lesson ?? EMPTY_LESSON, (snapshot?.state ?? NEW_LESSON).work);
const outlastsReload = ({ storageKey, isInMemory }: LessonSettings): boolean => !storageKey && !isInMemory;
const shownIndex = ({ settings: { lesson }, state }: LessonSnapshot): number =>
  lesson.games.indexOf(shownGame(lesson, state));
const shownElement = (snapshot: LessonSnapshot): WrappedGame => snapshot.settings.elements[shownIndex(snapshot)]!;

/**
 * Sets the games inside it as one piece of work. It shows one at a time, with tries, a score and a summary. When the page is printed, it becomes a worksheet.
 *
 * @tagname topcard-lesson
 * @fires {CustomEvent<{score: {solved: number, total: number}, progress: string}>} topcard-progress - The progress changed, through play, `restore`, another tab, or a change to the games inside.
 * @fires {CustomEvent<{text: string}>} topcard-share - The student copied or shared the hand-in link.
 * @fires {CustomEvent<{error: SettingsError}>} topcard-error - An attribute or a game's setting was refused, or there is no game inside.
 * @slot - Up to 50 games, each with a `deal` or a fixed `seed`.
 * @csspart error - The message about a bad setting.
 * @csspart worksheet - What is printed instead of the games.
 */
export class TopcardLesson extends WrapperElement<LessonSettings, LessonSnapshot> {
  /** The table of the tag's settings. */
  static readonly settings: Table = LESSON_SETTINGS;

  /** @internal */
  static override properties: PropertyDeclarations = propertiesOf(LESSON_SETTINGS);

  /** @internal */
  static override styles = css`
    ${WrapperElement.styles}
    ${worksheetStyles}
    /* An editor may put a paragraph between the games. */
    ::slotted(*) {
      grid-area: 1 / 1;
    }
  `;

  /** The heading of the summary and the worksheet. By default there is none. */
  declare name: SettingValue;
  /** The student's name, for a page that knows it. It is printed on the worksheet, and the summary does not ask for it. */
  declare student: SettingValue;
  /** How many tries each game has: 1 to 9, or `none` for no limit. The default is 3. A row that may jam always has one try. */
  declare tries: ValueOf<typeof LESSON_SETTINGS.tries>;
  /** Set it to `none` to keep work in memory only, so that even a reload clears it. */
  declare storage: ValueOf<typeof LESSON_SETTINGS.storage>;
  /** A name under which the student's work is saved in their browser. Without one, the work outlasts only a reload of the page. */
  declare storageKey: SettingValue;
  /** A web address for handing in. The summary offers it as a link, with the progress added to its end. If it ends in `progress=`, the student's name is added too. The property may also be a function that is given the progress and returns the whole address. */
  declare handIn: SettingValue | HandInLink;

  readonly #memory = new Store();
  readonly #deals: DealCache = new Map();
  #ui: LessonUi = { student: '' };
  /** The game that the student has just left, and whether it showed the summary. `leavingStyles` says why it stays drawn. */
  #leaving: { readonly element: WrappedGame; readonly wasOnSummary: boolean } | undefined;

  readonly #actions: LessonProps['actions'] = {
    show: (ui) => this.#show(ui),
    go: (game) => this.#go(game),
    giveUp: () => this.#giveUp(),
    send: (link) => void this.#send(link),
    startAgain: () => void this.#replaceWork({ kind: 'start-again' }),
  };

  constructor() {
    super('lesson', english);
  }

  /** How many games are solved, and how many there are, as `{solved, total}`. */
  get score(): Score {
    const { snapshot } = this;
    return snapshot ? scoreOf(snapshot.settings.lesson, snapshot.state.work) : { solved: 0, total: 0 };
  }

  /** A short text of the work so far, which is safe to put in an address. For each deal it keeps the tries used and the latest round. */
  get progress(): string {
    return progressIn(this.snapshot);
  }

  /** Whether every game is solved, out of tries or given up. */
  get done(): boolean {
    const { snapshot } = this;
    return !!snapshot && !gameToResume(snapshot.settings.lesson, snapshot.state.work);
  }

  /** Replaces the present work with a `progress` text. Each game gets the work on its own deal. It returns `false` if storage is full or blocked, so that the work was not saved. If the text is damaged or has none of the lesson's deals, it throws a `SettingsError` and changes nothing. */
  restore(progress: string): boolean {
    return this.#replaceWork({ kind: 'restore', progress });
  }

  /** Moves the focus to the game on show. */
  override focus(options?: FocusOptions): void {
    const { snapshot } = this;
    if (snapshot) shownElement(snapshot).element.focus(options);
  }

  protected readSettings(games: readonly WrappedGame[]): LessonSettings | undefined {
    return readLessonSettings(this, games, this.#deals);
  }

  protected load(settings: LessonSettings, last: LessonSnapshot | undefined): LessonSnapshot {
    const left = outlastsReload(settings) && settings !== last?.settings && takeWork(this, settings);
    if (left) lessonRecord(this.#memory, '', settings.lesson).set(left);
    return loadSnapshot(settings, settings.isInMemory || !settings.storageKey ? this.#memory : browserStore(), last);
  }

  protected save(snapshot: LessonSnapshot, before: LessonSnapshot | undefined, isRequested: boolean): void {
    const { settings, state } = snapshot;
    const isSaved = saveSnapshot(snapshot, before, isRequested);
    if (state.work.generation !== before?.state.work.generation)
      this.#ui = { student: '', step: isRequested && !isSaved ? 'unsaved' : undefined };
    if (!settings.elements.includes(this.#leaving?.element as WrappedGame)) this.#leaving = undefined;

    const [progress, last] = [progressIn(snapshot), progressIn(before)];
    if (outlastsReload(settings)) keepWork(this, settings, progress);
    if (progress !== last && !(isBlank(progress) && isBlank(last)))
      this.fire('topcard-progress', { score: scoreOf(settings.lesson, state.work), progress });
  }

  protected dependsOn({ settings }: LessonSnapshot, key: string): boolean {
    return key.startsWith(lessonKey(settings.storageKey));
  }

  protected instructionsFor(snapshot: LessonSnapshot, element: WrappedGame): Instructions {
    const index = snapshot.settings.elements.indexOf(element);
    const props = { snapshot, ui: this.#ui, actions: this.#actions };
    if (index === shownIndex(snapshot)) return shownInstructions(props, index, snapshot.state.isOnSummary);
    if (element !== this.#leaving?.element) return hiddenInstructions(snapshot, index);
    return { ...shownInstructions(props, index, this.#leaving.wasOnSummary), styles: leavingStyles };
  }

  protected play(snapshot: LessonSnapshot, element: WrappedGame, request: PlayRequest): string {
    const { lesson, elements } = snapshot.settings;
    const game = lesson.games[elements.indexOf(element)]!;
    if (this.#ui.step === 'unsaved') this.#ui = { student: this.#ui.student };
    const { work } = this.#request(snapshot, { ...request, game }).state;
    // A script may have played a game that is not on show.
    shownElement(snapshot).element.requestUpdate();
    const [before, after] = [triesIn(lesson, snapshot.state.work, game), triesIn(lesson, work, game)];
    const news = sayTryEnded(wrapperWords(element), before, after, limitIn(lesson, game));
    return sentences(
      news,
      news && after.done && lessonWords(element).score(scoreOf(lesson, work)) + wrapperWords(element).fullStop(),
    );
  }

  protected override render(): TemplateResult {
    return html`${super.render()}${worksheet(this.appliedSnapshot?.settings)}`;
  }

  #request(before: LessonSnapshot, request: LessonRequest): LessonSnapshot {
    const after = { ...before, state: lessonAfter(before.settings.lesson, before.state, request) };
    this.apply(after);
    return after;
  }

  /** Returns whether the new work was saved, and tells the student if it was not. */
  #replaceWork(request: LessonRequest): boolean {
    const snapshot = this.freshSnapshot;
    if (!snapshot) {
      // With no games, every progress is for other deals, and this throws.
      lessonAfter(EMPTY_LESSON, NEW_LESSON, request);
      return false;
    }
    const hadFocus = this.matches(':focus-within');
    const element = shownElement(this.#request(snapshot, request));
    const isSaved = this.#ui.step !== 'unsaved';
    this.redraw();
    if (hadFocus) this.focus();
    if (!isSaved) element.announce(wrapperWords(element).nothingSaved());
    return isSaved;
  }

  #go(game: LessonGame | undefined): void {
    const before = this.snapshot!;
    const after = this.#request(before, game ? { kind: 'go-to', game } : { kind: 'open-summary' });
    const [left, entered] = [shownElement(before), shownElement(after)];
    this.#show({ student: this.#ui.student });
    if (!game || entered === left) return;
    this.#leaving = { element: left, wasOnSummary: before.state.isOnSummary };
    this.focus({ preventScroll: true });
    entered.announce(sayPlace(after, entered, game) + wrapperWords(entered).fullStop());
  }

  #giveUp(): void {
    const element = shownElement(this.snapshot!);
    const snapshot = this.freshSnapshot!;
    const { lesson, elements } = snapshot.settings;
    const { round } = triesIn(lesson, snapshot.state.work, lesson.games[elements.indexOf(element)]!);
    element.announce(this.play(snapshot, element, { kind: 'give-up', round }));
  }

  #show(ui: LessonUi): void {
    this.#ui = ui;
    this.redraw();
  }

  async #send(link: string): Promise<void> {
    const element = shownElement(this.snapshot!);
    const outcome = await share(link, () => this.fire('topcard-share', { text: link }));
    if (outcome === 'copied') element.announce(wrapperWords(element).copied());
    if (outcome !== 'shared') this.#show({ ...this.#ui, step: outcome === 'copied' ? 'copied' : 'copy-by-hand' });
  }
}
