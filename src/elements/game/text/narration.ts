import { type SettingsError, shorten } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import { END_KEYS, type KeyRows } from '../input/bindings.js';
import type { Review } from '../round/review.js';
import { type Change, errorOf, shownBy, startCause } from '../round/state.js';
import type { Scene } from '../scene.js';
import { narrateTutorial } from '../tutorial/narration.js';
import { sentences, wordCode, type Words } from './words.js';

export const sayMoves = (say: Words, { movesLeft, moves }: Round): string =>
  movesLeft === null ? say.movesMade({ count: moves.length }) : say.movesLeft({ count: movesLeft });

const sayLevel = (say: Words, { level }: Round): string => (level ? say.level({ level }) : '');

/** How a finished round ended, and what more there is to say of it. A win with assists is never at par. */
export function sayEnding({ say, kit, instructions }: Scene, round: Round): [verdict: string, details: string] {
  const { status, reason, par, assists } = round;
  const moves = round.moves.length;
  const cause = reason === 'out-of-moves' ? say.outOfMoves() : kit.narration.cause(say, round);
  const assisted = assists ? say.assisted({ count: assists }) : '';
  if (status !== 'won') {
    const hasTriesLeft = instructions.afterLoss !== undefined && !instructions.ending;
    const advice = hasTriesLeft && kit.narration.advice(say, round);
    return [cause, sentences(kit.narration.forecast?.(say, round, false), assisted, advice)];
  }
  return [moves === par && !assists ? say.wonAtPar({ moves }) : say.won({ moves, par }), sentences(cause, assisted)];
}

const sayResult = (scene: Scene, round: Round): string => sentences(...sayEnding(scene, round));

/** What a player can do about a round that can no longer be won. */
export const sayWayBack = ({ say, controls }: Scene): string =>
  controls.includes('restart') && !controls.includes('undo') ? say.restartAdvice() : say.undoAdvice();

/** The hint on show, if there is one. */
export function sayHint(scene: Scene): string {
  const { say, kit, hint, tangled } = scene;
  if (hint) return say.hintMove({ move: kit.narration.move(say, hint) });
  if (tangled) return say.hintFailed();
  return hint === null ? sentences(say.noHint(), sayWayBack(scene)) : '';
}

/** A row of keys, briefly: each action's first key and what it does. Empty when none is bound. */
export function sayKeys(say: Words, row: KeyRows[string] | undefined, message: string): string {
  const keys = Object.values(row ?? {}).flatMap(([key]) => (key ? [say.keyName({ key })] : []));
  return keys.length ? say.keyHint({ keys: keys.join(say.separator()), action: wordCode(say, message) }) : '';
}

function describeStep(scene: Scene, { index, steps, turningPoint, shortest: count }: Review): string {
  const { say, kit, round, solution } = scene;
  const { narration } = kit;
  const step = steps[index]!;
  const isWon = round?.status === 'won';
  const number = turningPoint! + 1;
  const stuck = steps[index + 1]?.kind === 'rewound' && narration.forecast?.(say, step.round, true);
  switch (step.kind) {
    case 'start':
      return (isWon && !solution ? say.reviewAtPar : say.solution)({ count });
    case 'mistake':
      return (isWon ? say.reviewDetour : say.reviewLost)({ number, move: narration.madeMove(say, step.turn), count });
    case 'loss':
      return stuck || sentences(narration.cause(say, step.round), say.watchLoss());
    case 'playing-on':
      return sentences(say.playingOn({ move: narration.move(say, step.turn) }), stuck);
    case 'rewound':
      return sentences(say.rewound({ number }), say.solution({ count }));
    case 'line': {
      const toCome = steps.length - 1 - index;
      return sentences(
        say.reviewStep({ number: count - toCome, count, move: narration.move(say, step.turn) }),
        !toCome && sentences(narration.cause(say, step.round), say.reviewWon()),
      );
    }
  }
}

export const sayStep = (scene: Scene, review: Review): string =>
  sentences(describeStep(scene, review), review.index + 1 === review.reveal && scene.say.revealWarning());

export const sayError = (say: Words, { setting, value, code, params }: SettingsError): string =>
  code === 'mixed-releases'
    ? say.mixedReleases()
    : say.badSetting({ setting, value: shorten(value), cause: wordCode(say, code, params) });

/** The moves left, or the ending and what can be done next. */
function sayState(scene: Scene, round: Round): string {
  const { say, keys, controls } = scene;
  if (round.status === 'playing') return sayMoves(say, round);
  const couldImprove = round.status === 'lost' || round.moves.length > round.par;
  return sentences(
    sayResult(scene, round),
    ...['undo', ...END_KEYS].map((row) => sayKeys(say, keys[row], row)),
    couldImprove && controls.includes('review') && say.reviewPrompt(),
  );
}

/** The board's name holds the goal and the keys, because a name is spoken on entry and a description is not. */
export function boardName(scene: Scene, round: Round): string {
  const { say, keys, kit, review } = scene;
  const { caption, attempt } = scene.instructions;
  const hints = (...rows: string[]): string[] => rows.map((row) => sayKeys(say, keys[row], row));
  if (scene.tutorial)
    return sentences(
      `${say.title()}.`,
      `${say.tryIt()}.`,
      kit.narration.rules(say, round)[0],
      ...hints(...kit.mainKeys, 'keyRead'),
    );
  const intro = review
    ? [`${say.review()}.`, sayKeys(say, keys.keyCursor, 'keyStep')]
    : round.status === 'playing'
      ? [kit.narration.rules(say, round)[0], ...hints(...kit.mainKeys, 'undo', 'hint')]
      : [sayResult(scene, round), ...hints(...END_KEYS)];
  return sentences(
    `${say.title()}.`,
    ...[caption, sayLevel(say, round), attempt].map((words) => words && `${words}.`),
    scene.note,
    ...intro,
    ...hints('keyRead'),
    !scene.secret && kit.narration.counter(say, round)[2],
    sayMoves(say, round),
  );
}

/** The one announcement of a change; empty when it is no news. `scene` is the scene after it. */
export function narrate(change: Change, scene: Scene, focused: boolean): string {
  const { intent, before } = change;
  const { say, round, review, turn } = scene;
  const { narration } = scene.kit;
  const error = errorOf(scene);
  if (error && error !== errorOf(before)) return sayError(say, error);
  if (!round) return '';
  if (scene.tutorial) return narrateTutorial(change, scene, scene.tutorial);

  const cause = startCause(change);
  if (cause) {
    // A round that the page swaps in is news only to a player who is in the game.
    if (!focused && cause !== 'new-deal' && cause !== 'restart') return '';
    const what = cause === 'restart' ? say.restarted() : cause !== 'restore' && say.dealt();
    const level = round.level !== before.round?.level && sayLevel(say, round);
    return sentences(what, level && `${level}.`, narration.opening(say, round), sayState(scene, round));
  }
  switch (intent.kind) {
    case 'play':
      if (!turn || turn === before.turn || (intent.untilEnd && round.status === 'playing')) return '';
      return sentences(
        narration.outcome(say, turn, round, scene.interaction),
        round !== turn.before && sayState(scene, round),
      );
    case 'interact':
      return narration.interaction(say, round, before.interaction, scene.interaction);
    case 'undo': {
      if (round === before.round) return '';
      const move = narration.move(say, { before: round, move: before.round!.moves.at(-1) });
      return sentences(say.undone({ move }), sayMoves(say, round));
    }
    case 'hint':
      return round.status === 'playing' ? sayHint(scene) : '';
    case 'leave':
      return sentences(say.tryLeft(), review ? sayStep(scene, review) : sayState(scene, round));
    case 'ask':
      return intent.button?.question ?? '';
    case 'read': {
      const shown = shownBy(scene)!;
      return sentences(narration.layout(say, shown), review ? sayMoves(say, shown) : sayState(scene, shown));
    }
    case 'review':
    case 'step':
      return review ? sayStep(scene, review) : scene.tangled ? say.reviewFailed() : sayResult(scene, round);
    default:
      return '';
  }
}
