// The panel that lists a lesson's games, and offers the link to hand in.
import { html, nothing, type TemplateResult } from 'lit';
import {
  gameToResume,
  handInProgressOf,
  type LessonGame,
  progressOf,
  scoreOf,
  triesIn,
} from '../../progress/lesson-work.js';
import { isBlank } from '../../progress/progress-text.js';
import { icon, ICONS } from '../game/look/icons.js';
import { paragraph } from '../game/view/text.js';
import type { WrappedGame } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { panel } from '../wrapper/panel.js';
import { copyPanel, hasShareSheet } from '../wrapper/share.js';
import { sayVerdict } from '../wrapper/tries.js';
import { lessonWords } from './messages.js';
import type { LessonProps } from './props.js';

const LONGEST_NAME = 100;
/** An address that ends like this takes the student's name too. */
const TAKES_NAME = /([?&#])(progress=)$/;

function handInLink({ snapshot: { settings, state }, ui }: LessonProps): string {
  const student = ui.student.trim();
  const name = student && `${new URLSearchParams({ student })}&`;
  const start = settings.handIn.replace(TAKES_NAME, (_, mark: string, last: string) => mark + name + last);
  return start + handInProgressOf(settings.lesson, state.work);
}

function handIn(props: LessonProps, element: WrappedGame): TemplateResult {
  const { snapshot, ui, actions } = props;
  const { settings, state } = snapshot;
  const [say, shared] = [lessonWords(element), wrapperWords(element)];
  const takesName = TAKES_NAME.test(settings.handIn);
  const link = handInLink(props);

  const onName = ({ target }: Event): void => actions.show({ student: (target as HTMLInputElement).value });
  const onSend = ({ currentTarget }: Event): void => {
    if (!takesName || ui.student.trim()) return actions.send(link);
    actions.show({ ...ui, step: 'needs-name' });
    (currentTarget as Element).parentElement!.querySelector('input')!.focus();
    element.announce(say.needsName());
  };
  const label = ui.step === 'copied' ? shared.copied() : hasShareSheet() ? say.shareLink() : say.copyLink();

  return html`<div class="l-hand-in">
    ${
      takesName
        ? html`<label><span .textContent=${say.yourName()}></span><input dir="auto" autocomplete="off" maxlength=${LONGEST_NAME} aria-invalid=${ui.step === 'needs-name'} .value=${ui.student} @input=${onName} /></label>`
        : nothing
    }
    <a href=${link} target="_blank" .textContent=${say.handIn()}></a>
    <button part="button" class=${gameToResume(settings.lesson, state.work) ? '' : 'main'} .textContent=${label} @click=${onSend}></button>
    ${paragraph(ui.step === 'needs-name' ? say.needsName() : say.proof())}
  </div>`;
}

function startAgainPanel({ ui, actions }: LessonProps, element: WrappedGame): TemplateResult {
  const say = lessonWords(element);
  const cancel = (): void => actions.show({ student: ui.student });
  return panel(
    wrapperWords(element),
    say.startAgain(),
    cancel,
    html`<div class="l-question">
      <p id="l-question" .textContent=${say.startAgainQuestion()}></p>
      <button part="button" data-autofocus aria-describedby="l-question" .textContent=${say.keepWork()} @click=${cancel}></button>
      <button part="button" class="main" .textContent=${say.yes()} @click=${actions.startAgain}></button>
    </div>`,
  );
}

export function summary(props: LessonProps, element: WrappedGame, shown: LessonGame): TemplateResult {
  const { snapshot, ui, actions } = props;
  const { settings, state } = snapshot;
  const { lesson, name } = settings;
  const [say, shared] = [lessonWords(element), wrapperWords(element)];
  if (ui.step === 'copy-by-hand') return copyPanel(shared, handInLink(props), () => actions.go());
  if (ui.step === 'start-again') return startAgainPanel(props, element);

  const item = (game: LessonGame, index: number): TemplateResult => {
    const tries = triesIn(lesson, state.work, game);
    const mark = tries.done === 'solved' ? 'won' : tries.done ? 'lost' : '';
    return html`<button part="button" class=${mark && `l-${mark}`} ?data-autofocus=${game === shown} @click=${() => actions.go(game)}>
      <b .textContent=${say.gameOf({ number: index + 1, count: lesson.games.length })}></b>
      <span .textContent=${tries.done ? sayVerdict(shared, tries) : say.toDo()}></span>${icon(ICONS[mark] ?? '')}
    </button>`;
  };
  // Only stored work can be left behind for the next student. A course system keeps each student's work itself.
  const startAgain =
    settings.storageKey && !isBlank(progressOf(lesson, state.work))
      ? html`<button part="button" class="l-again" .textContent=${say.startAgain()} @click=${() => actions.show({ ...ui, step: 'start-again' })}></button>`
      : nothing;

  return panel(
    shared,
    say.score(scoreOf(lesson, state.work)),
    () => actions.go(shown),
    html`<div class="l-games">${name ? paragraph(name) : nothing}${lesson.games.map(item)}</div>
      ${settings.handIn ? handIn(props, element) : nothing}${startAgain}`,
  );
}
