import { SettingsError, TooTangledError } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import type { GameKit } from '../kit.js';
import { readControls } from './controls.js';
import type { Intent } from './intent.js';
import { reviewOf, stepped } from './review.js';
import type { GivenSettings, State } from './state.js';

const begin = ({ board }: GameKit, state: State, round: Round): State => ({
  ...state,
  round,
  interaction: board.rest,
  dealError: undefined,
  turn: undefined,
  review: undefined,
  tangled: false,
});

/** The round that changed settings ask for, or `null` when that is the round in play. */
function roundFor({ engine }: GameKit, { round, settings }: State, given: GivenSettings): Round | null {
  // While the page names no seed, the random one in play serves.
  const seed = given.seed ?? (settings?.seed ? null : round?.seed);
  const fresh = engine.start({ ...given, seed });
  const same = fresh.deal === round?.deal && fresh.budget === round.budget && (fresh.seed ?? round.seed) === round.seed;
  return same ? null : fresh;
}

function applySettings(kit: GameKit, state: State, { given, resume }: Intent & { kind: 'settings' }): State {
  const controls = readControls(given);
  const meaning = kit.engine.normalise(given);
  const fresh = meaning === state.meaning ? null : roundFor(kit, state, given);
  const applied = { ...state, settings: given, meaning, controls, settingsError: undefined, dealError: undefined };
  return fresh ? begin(kit, applied, resume(fresh)) : applied;
}

function attempt(kit: GameKit, state: State, intent: Intent): State {
  const { engine, board } = kit;
  const { round, review } = state;
  if (intent.kind === 'settings') return applySettings(kit, state, intent);
  if (intent.kind === 'initial') return { ...state, opened: true };
  if (intent.kind === 'restore') return { ...begin(kit, state, intent.round), opened: true };
  if (!round) return state;

  switch (intent.kind) {
    case 'play': {
      const turn = { before: round, move: intent.move };
      const after = engine.play(round, intent.move);
      const interaction = intent.interaction ?? state.interaction;
      if (round.status !== 'playing') return { ...state, interaction };
      return { ...state, round: after, turn, interaction: board.follow(interaction, turn, after) };
    }
    case 'interact':
      return { ...state, interaction: intent.interaction };
    case 'ask':
      return { ...state, asking: intent.button };
    case 'restart':
      return begin(kit, state, engine.rewind(round, 0));
    case 'new-deal':
      return begin(kit, state, engine.next(round, state.settings));
    case 'review':
      return { ...state, review: review ? undefined : reviewOf(engine, round) };
    case 'step':
      return { ...state, review: review && stepped(review, intent.by) };
    default:
      return state;
  }
}

/** The state after an intent. A refusal by the engine becomes part of the state, and the round in play stays. */
export function advance(kit: GameKit, state: State, intent: Intent): State {
  try {
    // Going on with anything else is an answer too.
    return attempt(kit, state.asking && intent.kind !== 'nothing' ? { ...state, asking: undefined } : state, intent);
  } catch (error) {
    if (error instanceof TooTangledError) return { ...state, tangled: true };
    if (!(error instanceof SettingsError)) throw error;
    const field = intent.kind === 'settings' ? 'settingsError' : 'dealError';
    const known = state[field];
    // The same refusal again is no news.
    return error.message === known?.message && error.value === known.value ? state : { ...state, [field]: error };
  }
}
