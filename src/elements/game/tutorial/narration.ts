import { keyFor } from '../input/bindings.js';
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

/** The step to make, and its keys, since a mark cannot be heard. After the last step it is the moral. */
export function sayInstruction(scene: Scene, tutorial: Tutorial): string {
  const { say } = scene;
  const step = stepOf(tutorial);
  return step
    ? sentences(sayProgress(scene, tutorial), step.why(say, tutorial.round, true), sayStepKeys(scene, tutorial))
    : sentences(say.reviewWon(), tutorial.script.moral(say));
}

/** Where a page has taken one of the keys away, this names the move instead. */
function sayStepKeys({ say, kit, keys }: Scene, tutorial: Tutorial): string {
  const { script, round, interaction } = tutorial;
  const { move } = stepOf(tutorial)!;
  const needed = script.actionsFor(move, interaction).map((action) => keyFor(keys, action));
  return needed.every(Boolean)
    ? say.tryKeys({ keys: needed.map((key) => say.keyName({ key: key! })) })
    : say.tryMarked({ move: kit.narration.move(say, { before: round, move }) });
}

/** The announcement of a change while "Try it" is on show. */
export function narrateTutorial({ intent, before }: Change, scene: Scene, tutorial: Tutorial): string {
  const { say, keys } = scene;
  const { narration } = scene.kit;
  const { round, interaction, turn } = tutorial;
  const next = sayInstruction(scene, tutorial);

  if (intent.kind === 'try-it') return sentences(`${say.tryIt()}.`, next, narration.opening(say, round));
  if (intent.kind === 'read') return sentences(narration.layout(say, round, interaction), next);
  if (intent.kind !== 'try' || intent.intent.kind === 'nothing') return '';
  if (intent.intent.kind === 'interact')
    return narration.interaction(say, round, before.tutorial!.interaction, interaction, keys);
  if (tutorial.isTurnedBack) return sentences(sayObjection(scene, tutorial, turn!), sayStepKeys(scene, tutorial));
  if (intent.intent.untilEnd && stepOf(tutorial)) return '';
  const outcome = narration.outcome(say, turn!, round, interaction);
  return sentences(outcome, round === turn!.before && stepOf(tutorial) ? sayStepKeys(scene, tutorial) : next);
}
