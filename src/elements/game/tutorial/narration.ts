import type { Turn } from '../round/intent.js';
import type { Change } from '../round/state.js';
import type { Scene } from '../scene.js';
import { sentences } from '../text/words.js';
import { stepOf, stepsMade, type Tutorial } from './tutorial.js';

export const sayProgress = ({ say }: Scene, tutorial: Tutorial): string =>
  stepOf(tutorial) ? say.tryStep({ number: stepsMade(tutorial) + 1, count: tutorial.script.steps.length }) : '';

/** Why a legal move other than the marked one was not played. */
export function sayObjection({ say, kit: { engine } }: Scene, { script }: Tutorial, turn: Turn): string {
  const after = engine.play(turn.before, turn.move);
  const own = script.objection?.(say, turn, after);
  if (own) return own;
  const line = after.status === 'won' ? [] : engine.solve(after);
  if (!line) return say.tryLoses();
  return line.length < engine.solve(turn.before)!.length ? say.tryWorksToo() : say.tryWastes();
}

/** The announcement of a change while "Try it" is on show. It names the marked move, since a mark cannot be heard. */
export function narrateTutorial({ intent, before }: Change, scene: Scene, tutorial: Tutorial): string {
  const { say } = scene;
  const { narration } = scene.kit;
  const { script, round, interaction, turn } = tutorial;
  const step = stepOf(tutorial);
  const marked = step && say.tryMarked({ move: narration.move(say, { before: round, move: step.move }) });
  const next = step
    ? sentences(sayProgress(scene, tutorial), step.why(say, round), marked)
    : sentences(say.reviewWon(), script.moral(say));

  if (intent.kind === 'try-it' || intent.kind === 'read') return sentences(narration.layout(say, round), next);
  if (intent.kind !== 'try' || intent.intent.kind === 'nothing') return '';
  if (intent.intent.kind === 'interact')
    return narration.interaction(say, round, before.tutorial!.interaction, interaction);
  if (tutorial.isTurnedBack) return sentences(sayObjection(scene, tutorial, turn!), marked);
  if (intent.intent.untilEnd && step) return '';
  return sentences(narration.outcome(say, turn!, round, interaction), round === turn!.before ? marked : next);
}
