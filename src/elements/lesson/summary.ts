// The panel that lists a lesson's games, and offers the link to hand in.
import { html, nothing, type TemplateResult } from 'lit';
import { hasShareSheet } from '../../browser/share.js';
import {
  gameToResume,
  handInProgressOf,
  type LessonGame,
  hasWork,
  scoreOf,
  triesIn,
} from '../../progress/lesson-work.js';
import { icon, ICONS } from '../game/look/icons.js';
import { paragraph } from '../game/view/text.js';
import type { WrappedGame } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { panel } from '../wrapper/panel.js';
import { copyPanel } from '../wrapper/share.js';
import { sayVerdict } from '../wrapper/tries.js';
import { lessonWords } from './messages.js';
import type { LessonProps } from './props.js';

const LONGEST_NAME = 100;
/** An address that ends like this takes the student's name too. */
const TAKES_NAME = /([?&#])(progress=)$/;

function handInLink({ snapshot: { settings, state }, ui }: LessonProps): string {
  const progress = handInProgressOf(settings.lesson, state.work);
  if (typeof settings.handIn === 'function') return settings.handIn(progress);
  const student = settings.student || ui.student.trim();
  const name = student && `${new URLSearchParams({ student })}&`;
  return settings.handIn.replace(TAKES_NAME, (_, mark: string, last: string) => mark + name + last) + progress;
}

function handIn(props: LessonProps, element: WrappedGame): TemplateResult {
  const { snapshot, ui, actions } = props;
  const { settings, state } = snapshot;
  const [say, shared] = [lessonWords(element), wrapperWords(element)];
  const asksName = !settings.student && typeof settings.handIn === 'string' && TAKES_NAME.test(settings.handIn);
  const link = handInLink(props);

  const onName = ({ target }: Event): void => actions.show({ student: (target as HTMLInputElement).value });
  const onSend = ({ currentTarget }: Event): void => {
    if (!asksName || ui.student.trim()) return actions.send(link);
    actions.show({ ...ui, step: 'needs-name' });
    (currentTarget as Element).parentElement!.querySelector('input')!.focus();
    element.announce(say.needsName());
  };
  const label = ui.step === 'copied' ? shared.copied() : hasShareSheet() ? say.shareLink() : say.copyLink();

  return html`<div class="l-hand-in">
    ${
      asksName
        ? html`<label><span .textContent=${say.yourName()}></span><input dir="auto" autocomplete="off" maxlength=${LONGEST_NAME} aria-invalid=${ui.step === 'needs-name'} .value=${ui.student} @input=${onName} /></label>`
        : nothing
    }
    <a href=${link} target="_blank" .textContent=${say.handIn()}></a>
    <button part="button" class=${gameToResume(settings.lesson, state.work) ? '' : 'main'} .textContent=${label} @click=${onSend}></button>
    ${paragraph(ui.step === 'needs-name' ? say.needsName() : say.proof())}
  </div>`;
}

function startAgainPanel({ snapshot, ui, actions }: LessonProps, element: WrappedGame): TemplateResult {
  const { student } = snapshot.settings;
  const say = lessonWords(element);
  const cancel = (): void => actions.show({ student: ui.student });
  return panel(
    wrapperWords(element),
    say.startAgain(),
    cancel,
    html`<div class="l-question">
      <p id="l-question" .textContent=${student ? say.startAgainAs({ student }) : say.startAgainQuestion()}></p>
      <button part="button" data-autofocus aria-describedby="l-question" .textContent=${say.keepWork()} @click=${cancel}></button>
      <button part="button" class="main" .textContent=${say.yes()} @click=${actions.startAgain}></button>
    </div>`,
  );
}

/** The row of a game that is done and, where that was the question, whether it jams. Columns would not fit. */
function rowView(element: WrappedGame, game: LessonGame): TemplateResult | typeof nothing {
  const { cards } = element.paper(game.fresh);
  if (!('row' in cards)) return nothing;
  const say = lessonWords(element);
  const answer = !game.engine.hidesPar(game.fresh)
    ? ''
    : game.engine.cannotBeWon(game.fresh)
      ? say.jams()
      : say.doesNotJam();
  return html`<small class="l-row"><span translate="no" .textContent=${cards.row.join(' ')}></span> <span .textContent=${answer}></span></small>`;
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
      ${tries.done ? rowView(settings.elements[index]!, game) : nothing}
    </button>`;
  };
  // Only stored work can be left behind for the next student. A course system keeps each student's work itself.
  const startAgain =
    settings.storageKey && hasWork(state.work)
      ? html`<button part="button start-again" class="l-again" .textContent=${say.startAgain()} @click=${() => actions.show({ ...ui, step: 'start-again' })}></button>`
      : nothing;

  return panel(
    shared,
    say.score(scoreOf(lesson, state.work)),
    () => actions.go(shown),
    html`<div class="l-games">${name ? paragraph(name) : nothing}${ui.step === 'unsaved' ? paragraph(shared.nothingSaved()) : nothing}${lesson.games.map(item)}</div>
      ${settings.handIn ? handIn(props, element) : nothing}${startAgain}`,
  );
}
