// The lesson as students will see it, and its answer key. Both are also what is printed.
import { nothing, render } from 'lit';
import type { TopcardLesson } from 'topcard';
import { handInFor, type Plan } from '../lesson/plan.js';
import { lessonOf } from '../lesson/tag.js';
import { answerKey } from './key.js';

let lesson: TopcardLesson | undefined;
/** All of the previewed plan that its games depend on, as text. */
let shown = '';

/** A new name or id keeps the games, so they are not solved again and a round that is being tried goes on. */
export function showPreview(plan: Plan): void {
  const games = JSON.stringify({ ...plan, name: '', id: '' });
  if (games !== shown) {
    shown = games;
    lesson = plan.games.length ? lessonOf(plan, {}) : undefined;
    render(lesson ?? nothing, document.getElementById('lesson')!);
  }
  lesson?.setAttribute('name', plan.name);
  lesson?.setAttribute('hand-in', handInFor(plan));
  render(lesson ? answerKey(plan) : nothing, document.getElementById('key')!);
}
