// What a lesson's link shows first. Several students may share a computer, so it asks whose work this is.
import { html, nothing, type TemplateResult } from 'lit';
import { studentWords } from '../words/students.js';
import { nameKey, type Plan, tidyName } from './plan.js';
import type { Student, Students } from './students.js';

/** Why the name that was typed was not taken. */
export type NameProblem = 'needsName' | 'nameTaken';

interface Props {
  readonly plan: Plan;
  readonly students: Students;
  readonly problem: NameProblem | undefined;
  readonly onProblem: (problem: NameProblem) => void;
  readonly onEnter: (student: Student) => void;
}

export function nameForm({ plan, students, problem, onProblem, onEnter }: Props): TemplateResult {
  const say = studentWords(plan.lang);
  const { returning, offered } = students;
  const fieldsOf = ({ currentTarget }: Event): HTMLInputElement[] => [
    ...(currentTarget as Element).closest('.who')!.querySelectorAll('input'),
  ];

  const enter = (event: Event, student: Student): void => {
    students.enter(
      student,
      fieldsOf(event).some(({ checked }) => checked),
    );
    onEnter(student);
  };
  const start = (event: Event): void => {
    const field = fieldsOf(event).find(({ id }) => id === 'name')!;
    const name = tidyName(field.value);
    if (!nameKey(name)) return onProblem('needsName');
    const student = students.named(name);
    return student ? enter(event, student) : onProblem('nameTaken');
  };
  // A sandboxed iframe never submits a form, so there is none. Enter may also only confirm a word in Japanese.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    start(event);
  };

  return html`<section class="who" aria-labelledby="who">
    <h2 id="who">${say('whoIsWorking')}</h2>
    ${offered ? html`<label class="earlier"><input type="checkbox" />${say('earlierWork', { ...offered })}</label>` : nothing}
    <label for="name">${say('yourName')}</label>
    <div class="field">
      <input id="name" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="go" aria-describedby="problem help" aria-invalid=${!!problem} @keydown=${onKey} />
      <button class="main" @click=${start}>${say('start')}</button>
    </div>
    <p id="problem" role="alert" .textContent=${problem ? say(problem) : ''}></p>
    <p id="help">${say('nameHelp')} ${plan.different ? say('ownDeals') : nothing}</p>
    ${
      returning.length
        ? html`<p id="returning">${say('returning')}</p>
            <div class="names" role="group" aria-labelledby="returning">
              ${returning.map((student) => html`<button dir="auto" translate="no" @click=${(event: Event) => enter(event, student)}>${student.name}</button>`)}
            </div>`
        : nothing
    }
  </section>`;
}
