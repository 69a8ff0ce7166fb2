// What a lesson's link shows first. Several students may share a computer, so it asks whose work this is.
import { html, nothing, type TemplateResult } from 'lit';
import { studentWords } from '../words/students.js';
import { nameKey } from './names.js';
import { type Plan, tidyName } from './plan.js';
import { nameOf, type Student, type Students } from './students.js';

/** Why what was typed was not taken. */
export type NameProblem = 'needsName' | 'nameTaken' | 'nameInUse' | 'notThisLesson';

/** Either who is working or, given `renaming`, what that student's name should be. */
export interface Question {
  readonly renaming?: Student;
  readonly problem?: NameProblem;
}

interface Props extends Question {
  readonly plan: Plan;
  readonly students: Students;
  readonly onProblem: (problem: NameProblem) => void;
  readonly onEnter: (student: Student) => void;
}

export function nameForm({ plan, students, renaming, problem, onProblem, onEnter }: Props): TemplateResult {
  const say = studentWords(plan.lang);
  const { returning = [], offered } = renaming ? {} : students;
  const fieldsOf = ({ currentTarget }: Event): HTMLInputElement[] => [
    ...(currentTarget as Element).closest('.who')!.querySelectorAll('input'),
  ];

  const enter = (event: Event, student: Student | undefined, otherwise: NameProblem = 'nameTaken'): void => {
    const takesEarlierWork = fieldsOf(event).some(({ checked }) => checked);
    return student ? onEnter(students.enter(student, takesEarlierWork)) : onProblem(otherwise);
  };
  const start = (event: Event): void => {
    const { value } = fieldsOf(event).find(({ id }) => id === 'name')!;
    const name = tidyName(value);
    if (!nameKey(name)) onProblem('needsName');
    else if (/:\/\/|topcardzq/i.test(value)) enter(event, students.goOnFrom(value), 'notThisLesson');
    else if (renaming) enter(event, students.rename(renaming, name), 'nameInUse');
    else enter(event, students.named(name));
  };
  // A sandboxed iframe never submits a form, so there is none. Enter may also only confirm a word in Japanese.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    start(event);
  };
  /** A hand-in can bring a second student of one name. A name that is taken may be one that has been corrected. */
  const labelOf = (student: Student, index: number): string => {
    const before = returning.slice(0, index).filter((other) => nameOf(other) === nameOf(student)).length;
    const aside = problem === 'nameTaken' && student.renamed ? student.name : before && before + 1;
    return aside ? `${nameOf(student)} (${aside})` : nameOf(student);
  };

  return html`<section class="who" aria-labelledby="who">
    <h2 id="who">${say(renaming ? 'correctName' : 'whoIsWorking')}</h2>
    ${offered ? html`<label class="earlier"><input type="checkbox" />${say('earlierWork', { ...offered })}</label>` : nothing}
    <label for="name">${say('yourName')}</label>
    <div class="field">
      <input id="name" value=${renaming ? nameOf(renaming) : ''} dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="go" aria-describedby="problem help" aria-invalid=${!!problem} @keydown=${onKey} />
      <button class="main" @click=${start}>${say(renaming ? 'save' : 'start')}</button>
    </div>
    <p id="problem" role="alert" .textContent=${problem ? say(problem) : ''}></p>
    <div id="help">
      ${
        renaming
          ? html`<p>${say('correctHelp')}</p>`
          : html`<p>${say('nameHelp')} ${plan.different ? say('ownDeals') : nothing}</p>
              <p>${say('beganElsewhere')}</p>`
      }
    </div>
    ${
      returning.length
        ? html`<p id="returning">${say('returning')}</p>
            <div class="names" role="group" aria-labelledby="returning">
              ${returning.map((student, index) => html`<button dir="auto" translate="no" @click=${(event: Event) => enter(event, student)}>${labelOf(student, index)}</button>`)}
            </div>`
        : nothing
    }
  </section>`;
}
