import { SettingsError, TooTangledError } from '../../../engine/errors.js';
import type { Round } from '../../../engine/types.js';
import type { GameKit } from '../kit.js';
import { asksForSolution, type GivenSettings, readControls, readNote } from './settings.js';
import type { Intent, SettingsIntent } from './intent.js';
import { reviewOf, stepped } from './review.js';
import { advanceTutorial, startTutorial } from '../tutorial/tutorial.js';
import type { State } from './state.js';

/** Puts a round in play, with nothing left of what the player was doing. */
const begin = (kit: GameKit, state: State, round: Round): State => ({
  ...state,
  round,
  interaction: kit.board.rest,
  review: state.solution ? reviewOf(kit, kit.engine.rewind(round, 0)) : undefined,
  dealError: undefined,
  turn: undefined,
  hint: undefined,
  tangled: false,
  tutorial: undefined,
});

/** The round that changed settings ask for, or `null` when that is the round in play. */
function roundFor({ engine }: GameKit, { round, settings }: State, given: GivenSettings): Round | null {
  // While the page names no seed, the random one in play serves.
  const seed = engine.read(given).seed ?? (settings && engine.read(settings).seed ? null : round?.seed);
  const fresh = engine.start({ ...given, seed });
  // A round names its variant as settings do, so this compares the deal, the budget and the variant.
  const termsOf = (one: Round): string => engine.normalise({ ...one, budget: one.budget ?? 'none' });
  return round && termsOf(fresh) === termsOf(round) && (fresh.seed ?? round.seed) === round.seed ? null : fresh;
}

function applySettings(kit: GameKit, state: State, { given, round: supplied, error }: SettingsIntent): State {
  if (error) throw error;
  const controls = readControls(given);
  const solution = asksForSolution(given);
  const meaning = kit.engine.normalise(given);
  const fresh = supplied ?? (meaning === state.meaning ? null : roundFor(kit, state, given));
  const applied = {
    ...state,
    settings: given,
    meaning,
    controls,
    solution,
    note: readNote(given),
    settingsError: undefined,
    dealError: undefined,
  };
  const round = fresh && fresh !== state.round ? fresh : solution !== state.solution && state.round;
  return round ? begin(kit, { ...applied, hasMoved: false }, round) : applied;
}

function attempt(kit: GameKit, state: State, intent: Intent): State {
  const { engine, board } = kit;
  const { round, review } = state;
  if (intent.kind === 'settings') return applySettings(kit, state, intent);
  if (intent.kind === 'initial') return { ...state, opened: true };
  if (intent.kind === 'restore') return { ...begin(kit, state, intent.round), opened: true };
  if (!round) return state;
  if (intent.kind === 'show') return { ...state, popup: intent.popup };
  if (intent.kind === 'step') return { ...state, review: review && stepped(review, intent.by) };
  if (intent.kind === 'interact') return { ...state, interaction: intent.interaction };
  if (intent.kind === 'new-deal') return begin(kit, state, engine.next(round, state.settings));
  if (intent.kind === 'try-it') return { ...state, tutorial: startTutorial(kit, round) };
  if (intent.kind === 'leave') return { ...state, tutorial: undefined };
  if (intent.kind === 'try')
    return { ...state, tutorial: state.tutorial && advanceTutorial(kit, state.tutorial, intent.intent) };
  if (state.solution) return state;
  // The page is acting on the player's own round, so that must be on show.
  if (state.tutorial && ['play', 'hint', 'review'].includes(intent.kind))
    return attempt(kit, { ...state, tutorial: undefined }, intent);

  switch (intent.kind) {
    case 'play': {
      const turn = { before: round, move: intent.move };
      const after = engine.play(round, intent.move);
      const interaction = intent.interaction ?? state.interaction;
      const outdated = after !== round && { hint: undefined, tangled: false, hasMoved: true };
      return { ...state, ...outdated, round: after, turn, interaction: board.follow(interaction, turn, after) };
    }
    case 'ask':
      return { ...state, asking: intent.button };
    case 'restart':
      return begin(kit, state, engine.rewind(round, 0));
    case 'undo':
      return round.moves.length ? begin(kit, state, engine.undo(round)) : state;
    case 'hint': {
      // To hear the same hint again is no second assist.
      if (state.hint !== undefined) return { ...state, interaction: board.rest, turn: undefined };
      const { round: before, move } = engine.hint(round);
      return {
        ...state,
        // A hint that has no move to give is no assist.
        round: move ? before : round,
        hint: move ? { before, move } : null,
        interaction: board.rest,
        turn: undefined,
      };
    }
    case 'review':
      return { ...state, review: review ? undefined : reviewOf(kit, round) };
    default:
      return state;
  }
}

/** The state after an intent. A refusal by the engine becomes part of the state, and the round in play stays. */
export function advance(kit: GameKit, state: State, intent: Intent): State {
  try {
    // Going on with anything else dismisses a question, the help or the menu.
    const dismisses = (state.asking ?? state.popup) && intent.kind !== 'nothing';
    return attempt(kit, dismisses ? { ...state, asking: undefined, popup: undefined } : state, intent);
  } catch (error) {
    if (error instanceof TooTangledError) return { ...state, tangled: true };
    if (!(error instanceof SettingsError)) throw error;
    const field = intent.kind === 'settings' ? 'settingsError' : 'dealError';
    const known = state[field];
    // The same refusal again is no news.
    return error.message === known?.message && error.value === known.value ? state : { ...state, [field]: error };
  }
}
