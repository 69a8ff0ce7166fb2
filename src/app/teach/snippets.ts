import { element, frameTag, here, SHARING } from '../shared/markup.js';
import { linkTo, type Plan, titleOf } from '../lesson/plan.js';
import { isPersonal } from '../lesson/student-games.js';
import { asHomework, markupOf, scriptsFor } from '../lesson/tag.js';

/** The lesson fills its frame, and this is the height that the tallest game asks for. */
const FRAME_HEIGHT = 528;

/** Markup holds one set of deals, so there is none for a lesson in which each student has their own. */
export const scriptSnippet = (plan: Plan): string =>
  isPersonal(plan)
    ? ''
    : [
        ...scriptsFor(plan).map((path) => element('script', { src: here(path) })),
        markupOf(plan, asHomework(plan)),
      ].join('\n');

export const frameSnippet = (plan: Plan): string =>
  frameTag({ src: linkTo(plan), title: titleOf(plan), allow: SHARING }, FRAME_HEIGHT);
