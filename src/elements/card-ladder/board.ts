import { isOutOfReach, type LadderMove, type LadderRound } from '../../engine/ladder/index.js';
import type { BoardInput } from '../game/input/input.js';
import type { Board } from '../game/kit.js';
import type { BoardIntent } from '../game/round/intent.js';
import { type LadderInteraction, liftedIn, targetsOf } from './interaction.js';
import type { LadderValues } from './messages.js';
import { sayLifted, sayRefusal } from './narration.js';
import { pictures } from './pictures.js';
import { draw } from './view.js';

type LadderIntent = BoardIntent<LadderMove, LadderInteraction>;

const become = (interaction: LadderInteraction): LadderIntent => ({ kind: 'interact', interaction, focus: true });

/** Lifts the card under the cursor, or plays the lifted card there. The engine refuses for free what is no move. */
function pick(
  round: LadderRound,
  interaction: LadderInteraction,
  { cursor, parked }: Pick<LadderInteraction, 'cursor' | 'parked'>,
  live: boolean,
  isTap = false,
): LadderIntent {
  const from = liftedIn(interaction);
  if (!live) return become({ kind: 'choosing', cursor, parked });
  if (from === undefined && round.columns[cursor]!.length)
    return become({ kind: 'lifted', cursor, parked, from: cursor });
  const move = { from: from ?? cursor, to: cursor };
  const letGo = isTap && from !== undefined && ({ kind: 'choosing', cursor, isPutBack: true } as const);
  return { kind: 'play', move, interaction: letGo || { ...interaction, cursor, parked }, focus: true };
}

function readKey(
  { action, press }: BoardInput & { kind: 'key' },
  round: LadderRound,
  interaction: LadderInteraction,
  live: boolean,
): LadderIntent | undefined {
  const { cursor, parked = cursor } = interaction;
  const from = liftedIn(interaction);
  const targets = targetsOf(round, from);
  const count = round.columns.length;
  const jump = {
    left: (cursor + count - 1) % count,
    right: (cursor + 1) % count,
    first: 0,
    last: count - 1,
    previousTarget: targets.findLast((target) => target < cursor) ?? targets.at(-1) ?? cursor,
    nextTarget: targets.find((target) => target > cursor) ?? targets[0] ?? cursor,
  }[action];

  if (jump !== undefined) return become({ ...interaction, cursor: jump, parked: undefined });
  if (action === 'cancel' && from === undefined) return undefined;
  if (press === 'repeat') return { kind: 'nothing' };
  if (action === 'cancel') return { kind: 'play', move: { from: from!, to: from! } };
  if (action === 'select') return pick(round, interaction, interaction, live);
  // A column's own key leaves the focus where it is, or a screen reader would read out the column before the result.
  const column = Number(action.at(-1)) - 1;
  return pick(round, interaction, { cursor: column, parked: column === parked ? undefined : parked }, live);
}

export const board: Board<LadderRound, LadderValues, LadderInteraction> = {
  rest: { kind: 'choosing', cursor: 0 },
  draw,
  pictures,

  read(input, round, interaction, live) {
    const column = Number(input.place);
    switch (input.kind) {
      case 'key':
        return readKey(input, round, interaction, live);
      case 'click':
        // A double tap on a column lifts or places once.
        return input.hasty ? { kind: 'nothing' } : pick(round, interaction, { cursor: column }, live, true);
      case 'focus':
        if (column === interaction.cursor) return undefined;
        return { kind: 'interact', interaction: { ...interaction, cursor: column, parked: undefined } };
      case 'grab':
        return live ? become({ kind: 'dragging', cursor: column, from: column }) : undefined;
      case 'drop':
        if (interaction.kind !== 'dragging') return undefined;
        return pick(round, interaction, { cursor: input.place ? column : interaction.from }, live);
    }
  },

  follow(interaction, { before, move }, after) {
    const { cursor, parked } = interaction;
    if (after !== before || move.from === move.to) return { kind: 'choosing', cursor, parked };
    // After a key, a refused card stays in the hand. After a tap or a drop it goes home, and the next tap lifts afresh.
    return interaction.kind === 'dragging'
      ? { kind: 'choosing', cursor, refused: move }
      : { ...interaction, refused: move };
  },

  prompt({ say, round, interaction }) {
    const refused = interaction.kind !== 'dragging' && interaction.refused;
    if (refused) return { text: sayRefusal(say, round, refused, interaction), warning: true };
    if (interaction.kind === 'choosing')
      return isOutOfReach(round) ? { text: say.outOfReach(), warning: true } : { text: say.chooseCard(), idle: true };
    return { text: sayLifted(say, round, interaction.from) };
  },
};
