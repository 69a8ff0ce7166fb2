import type { Game, Round } from '../../engine/types.js';
import type { Turn } from './board.js';

/** A walk along a shortest line of a finished round. Step 0 is the position where the round turned. */
export class ReviewWalk<R extends Round> {
  step = 0;
  readonly turningPoint: number | null;
  /** The move to point out at each step: first the player's own, if one turned the round, then the line's. */
  readonly turns: (Turn<R> | undefined)[];
  readonly #rounds: R[];

  /** Throws a `TooTangledError` when the engine's search reaches its cap. */
  constructor(engine: Game<R>, finished: R) {
    const { turningPoint, line } = engine.review(finished)!;
    let before = engine.rewind(finished, turningPoint ?? 0);
    this.turningPoint = turningPoint;
    this.turns = [turningPoint === null ? undefined : { before, move: finished.moves[turningPoint] }];
    this.#rounds = [before];
    for (const move of line) {
      this.turns.push({ before, move });
      this.#rounds.push((before = engine.play(before, move)));
    }
  }

  get round(): R {
    return this.#rounds[this.step]!;
  }

  get lastStep(): number {
    return this.#rounds.length - 1;
  }

  walk(steps: number): void {
    if (this.#rounds[this.step + steps]) this.step += steps;
  }
}
