// "Try it" is a second, tiny round that lies over the player's own. That one is never touched, so there is nothing to put back.
import type { Round } from '../../../engine/types.js';
import type { GameKit, Script, Step } from '../kit.js';
import { type BoardIntent, type Interaction, isLegalIn, isSame, type Turn } from '../round/intent.js';

export interface Tutorial {
  readonly script: Script;
  readonly round: Round;
  readonly interaction: Interaction;
  /** The last move tried, also one that was refused or turned back. */
  readonly turn: Turn | undefined;
  /** Whether that move was legal but not the marked one, until the player does something else. */
  readonly isTurnedBack?: boolean;
}

export const stepsMade = ({ script, round }: Tutorial): number => round.moves.length - (script.opening?.length ?? 0);

/** There is no step once the tiny deal is won. */
export const stepOf = (tutorial: Tutorial): Step | undefined => tutorial.script.steps[stepsMade(tutorial)];

export function startTutorial(kit: GameKit, ownRound: Round): Tutorial {
  const script = kit.tutorial(ownRound);
  let round = kit.engine.start(script.settings);
  for (const move of script.opening ?? []) round = kit.engine.play(round, move);
  return { script, round, interaction: kit.board.rest, turn: undefined };
}

/** Plays the marked move, and no other. */
export function advanceTutorial({ engine, board }: GameKit, tutorial: Tutorial, intent: BoardIntent): Tutorial {
  if (intent.kind === 'nothing') return tutorial;
  if (intent.kind === 'interact') return { ...tutorial, interaction: intent.interaction, isTurnedBack: false };
  const { script, round: before } = tutorial;
  const { move } = intent;
  const turn = { before, move };
  const round = isSame(move, stepOf(tutorial)?.move) ? engine.play(before, move) : before;
  const interaction = board.follow(intent.interaction ?? tutorial.interaction, turn, round);
  return { script, round, interaction, turn, isTurnedBack: round === before && isLegalIn(engine, turn) };
}
