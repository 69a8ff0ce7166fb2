// What a lesson asks each of its games to show.
import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../engine/types.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { Words } from '../game/text/words.js';
import { paragraph } from '../game/view/text.js';
import type { Brief, Button } from '../game/wrapper.js';
import type { WrapperValues } from '../wrapper/messages.js';
import { panel } from '../wrapper/panel.js';
import { copyPanel } from '../wrapper/share.js';
import { giveUpButton, limitFor, refusals, restartQuestion, sayTry, sayVerdict } from '../wrapper/tries.js';
import type { Exercise } from './exercise.js';
import type { LessonValues } from './messages.js';
import { styles } from './styles.js';
import type { Work } from './work.js';

const LIST = 'M4 6h16M4 12h16M4 18h16';

/** The summary, and what has come of copying its link; or nothing, while the game itself is on show. */
export type Look = 'summary' | 'copied' | 'refused' | undefined;

export interface Scene {
  readonly exercise: Exercise;
  readonly work: Work;
  readonly say: Words<LessonValues>;
  readonly shared: Words<WrapperValues>;
  readonly name: string;
  /** What a hand-in link starts with; empty when there is none. */
  readonly handIn: string;
  readonly look: Look;
  readonly act: {
    /** Goes to a game or, given none, to the summary. */
    go(exercise?: Exercise): void;
    giveUp(): void;
    copy(link: string): void;
  };
}

const markOf = ({ tries: { done } }: Exercise): string => (done === 'solved' ? 'won' : done ? 'lost' : '');

export const sayPlace = ({ say, work: { exercises } }: Scene, exercise: Exercise): string =>
  say.gameOf({ number: exercises.indexOf(exercise) + 1, count: exercises.length });

function summary(scene: Scene): TemplateResult {
  const { exercise, work, say, shared, name, handIn, look, act } = scene;
  const { score, progress } = work.state;
  const link = handIn + progress;
  if (look === 'refused') return copyPanel(shared, link, () => act.go());
  const item = (one: Exercise): TemplateResult =>
    html`<button class=${markOf(one)} ?data-autofocus=${one === exercise} @click=${() => act.go(one)}>
      <b .textContent=${sayPlace(scene, one)}></b>
      <span .textContent=${one.tries.done ? sayVerdict(shared, one.tries) : say.toDo()}></span>${icon(ICONS[markOf(one)] ?? '')}
    </button>`;
  return panel(
    shared,
    say.score(score),
    () => act.go(exercise),
    html`<div class="l-games">${name ? paragraph(name) : nothing}${work.exercises.map(item)}</div>
      ${
        handIn
          ? html`<div class="l-hand-in">
              <a href=${link} target="_blank" .textContent=${say.handIn()}></a>
              <button class=${work.due ? '' : 'main'} @click=${() => act.copy(link)} .textContent=${look === 'copied' ? shared.copied() : say.copyLink()}></button>
              ${paragraph(say.proof())}
            </div>`
          : nothing
      }`,
  );
}

/** All of a brief but the settings and the round to resume, for the game on show. */
export function view(scene: Scene, round: Round): Brief {
  const { exercise, work, say, shared, name, look, act } = scene;
  const { guest, tries, isPractice } = exercise;
  const { exercises } = work;
  const limit = limitFor(guest, round, work.limit);
  const verdict = tries.done && !isPractice && sayVerdict(shared, tries);

  const step = (name: 'previous' | 'next', path: string | undefined, by: number): Button => {
    const other = exercises[exercises.indexOf(exercise) + by];
    return { name, label: say[name](), icon: path, disabled: !other, press: () => act.go(other) };
  };
  const due = work.after(exercise);
  const onward = { name: 'onward', label: due ? say.next() : say.summary(), main: true, press: () => act.go(due) };
  // A round that was given up has no result of its own.
  const body =
    verdict && round.status === 'playing'
      ? html`<p part="result" class="lost">${icon(ICONS.lost)}<b .textContent=${verdict}></b></p>`
      : undefined;

  return {
    refuses: refusals(tries, round, !!isPractice),
    restartQuestion: restartQuestion(shared, tries, limit),
    caption: [
      sayPlace(scene, exercise),
      verdict || (isPractice ? shared.practice() : sayTry(shared, tries, limit)),
      name,
    ]
      .filter(Boolean)
      .join(' · '),
    // The most useful come first, because a narrow bar shows only those.
    buttons: [
      { name: 'summary', label: say.summary(), icon: LIST, press: () => act.go() },
      step('next', ICONS.forward, 1),
      step('previous', ICONS.back, -1),
      ...(tries.done ? [] : [giveUpButton(shared, act.giveUp)]),
    ],
    ending: verdict || (tries.done && round.status !== 'playing') ? { body, buttons: [onward] } : undefined,
    panel: look && summary(scene),
    styles,
  };
}
