import { type SettingsError, shorten } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import { END_KEYS, type KeyRows } from '../input/bindings.js';
import type { Review } from '../round/review.js';
import { type Change, errorOf, shownBy, startCause } from '../round/state.js';
import { isOver, type Scene } from '../scene.js';
import { narrateTutorial, sayInstruction } from '../tutorial/narration.js';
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
    // A deal that is done has no next try to advise on.
    const advice = status === 'lost' && !instructions.ending?.outcome && kit.narration.advice(say, round);
    return [cause, sentences(kit.narration.forecast?.(say, round, false), assisted, advice)];
  }
  const score = moves === par && !assists ? say.wonAtPar({ moves }) : say.won({ moves, par });
  return [kit.narration.finding?.(say, round) || score, sentences(cause, assisted)];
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

const sayRows = ({ say, keys }: Scene, ...rows: string[]): string =>
  sentences(...rows.map((row) => sayKeys(say, keys[row], row)));

/** The moves left, or the ending. */
const sayState = (scene: Scene, round: Round): string =>
  round.status === 'playing' ? sayMoves(scene.say, round) : sayResult(scene, round);

const sayPar = ({ say, secret, mode }: Scene, { par }: Round): string =>
  secret || mode === 'over' ? '' : say.parIs({ par });

/** What can be done once a round is over. A wrapper's main button, such as Share, takes the place of playing again. */
function sayWaysOn(scene: Scene, round: Round): string {
  const { say, controls, instructions } = scene;
  if (scene.review) return sayKeys(say, scene.keys.keyCursor, 'keyStep');
  const main = instructions.ending?.buttons?.find((button) => button.main);
  if (main) return say.tabTo({ button: main.label });
  const couldImprove = round.status !== 'won' || round.moves.length > round.par;
  return sentences(
    sayRows(scene, 'undo', ...END_KEYS),
    couldImprove && controls.includes('review') && say.reviewPrompt(),
  );
}

/** A name is spoken on entry and a description is not. So until the first move, the name holds the goal and the keys. */
export function boardName(scene: Scene, round: Round): string {
  const { say, kit, review, tutorial } = scene;
  const { caption, attempt, ending } = scene.instructions;
  const title = `${say.title()}.`;
  if (tutorial) return sentences(title, `${say.tryIt()}.`, sayInstruction(scene, tutorial));
  const counter = !scene.secret && kit.narration.counter(say, round)[2];
  const isNew = !scene.hasMoved && !isOver(scene);
  const verdict =
    scene.mode === 'over' && (ending?.outcome ? `${ending.outcome.verdict}.` : sayEnding(scene, round)[0]);
  return sentences(
    title,
    ...[caption, isNew && sayLevel(say, round), attempt, review && say.review()].map((words) => words && `${words}.`),
    scene.note,
    isNew && sentences(kit.narration.rules(say, round)[0], sayRows(scene, ...kit.mainKeys, 'undo', 'hint', 'keyRead')),
    verdict,
    isOver(scene) ? sayWaysOn(scene, round) : sentences(counter, sayPar(scene, round), sayMoves(say, round)),
  );
}

/** The changes after which a player whose round is over is told what can be done next. */
const LEADING_ON = ['play', 'read', 'leave', 'review', 'settings', 'restore'];

/**
 * The one announcement of a change; empty when it is no news. `scene` is the scene after it, and `added` is what a
 * wrapper has to say of it. A player who `isReturning` to the board from a button is about to hear its first card.
 */
export function narrate(
  change: Change,
  scene: Scene,
  focused: boolean,
  isReturning: boolean,
  added?: string | false,
): string {
  const { kind } = change.intent;
  const own = describe(change, scene, focused, isReturning);
  const leadsOn = own && isOver(scene) && !scene.tutorial && !errorOf(scene) && LEADING_ON.includes(kind);
  // Of a new round, a wrapper says which one it is.
  return sentences(...(kind === 'settings' ? [added, own] : [own, added]), leadsOn && sayWaysOn(scene, scene.round!));
}

function describe(change: Change, scene: Scene, focused: boolean, isReturning: boolean): string {
  const { intent, before } = change;
  const { say, round, review, turn, interaction } = scene;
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
    return sentences(what, level && `${level}.`, !isReturning && narration.opening(say, round), sayState(scene, round));
  }
  switch (intent.kind) {
    case 'play':
      if (!turn || turn === before.turn || (intent.untilEnd && round.status === 'playing')) return '';
      return sentences(
        narration.outcome(say, turn, round, interaction),
        round !== turn.before && round.status === 'playing' && narration.outlook(say, turn.before, round),
        round !== turn.before && sayState(scene, round),
      );
    case 'interact':
      return narration.interaction(say, round, before.interaction, interaction, scene.keys);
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
      return sentences(
        narration.layout(say, shown, interaction),
        !scene.secret && shown.status === 'playing' && narration.counter(say, shown)[2],
        sayPar(scene, shown),
        review ? sayMoves(say, shown) : sayState(scene, shown),
      );
    }
    case 'review':
    case 'step':
      return review ? sayStep(scene, review) : scene.tangled ? say.reviewFailed() : sayResult(scene, round);
    default:
      return '';
  }
}
