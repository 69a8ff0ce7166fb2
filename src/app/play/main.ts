import { render } from 'lit';
import 'topcard';
import { DoubleTapRule } from '~/browser/double-tap';
import { share } from '~/browser/share';
import { isUnderWay } from '~/progress/tries';
import type { Tag } from '../games/index.js';
import type { Records } from '../records/index.js';
import { pick, readAddress, showAddress, type Values } from '../shared/address.js';
import { today } from '../shared/days.js';
import { startPage } from '../shared/frame.js';
import { say } from '../shared/say.js';
import { dailySession } from './daily.js';
import { FreeSession } from './free.js';
import {
  addressOf,
  addressToResume,
  dayAskedFor,
  keepAsLast,
  keepInTab,
  SETTINGS,
  settingsIn,
  withDealWaiting,
} from './settings.js';
import { overviewOf, type PlayProps, type PlayState } from './state.js';
import { controlsView, dealName, onwardFrom, tableView } from './view.js';

const section = document.querySelector<HTMLElement>('[data-game]')!;
const table = section.querySelector<HTMLElement>('.table')!;
const game = section.dataset.game as Tag;
let records: Records;
let state: PlayState;

const propsOf = (): PlayProps => ({ ...state, choose, share: (text) => void shareText(text) });

/** Takes the round and the settings from the game as they are now, and draws the page round it. */
function show(change: Partial<PlayState> = {}): void {
  const { session } = state;
  const round = session?.game.round ?? undefined;
  const day = session?.daily?.shownDay ?? undefined;
  state = { ...state, round, day, settings: session?.settings ?? state.settings, ...change };
  const props = propsOf();
  const { id } = state.puzzle;
  document.title = `${say(id)} – Topcard`;
  section.dataset.puzzle = id;
  setText('h1', say(id));
  setText('.deal-name', dealName(state));
  render(controlsView(props), section);
  leadOnward();
  const address = session?.address ?? state.settings;
  if (addressOf(address)) showAddress(address);
  keepInTab(game, addressOf(address), state.today);
}

function leadOnward(): void {
  const daily = state.session?.daily;
  const label = daily && onwardFrom(propsOf()).label;
  if (label && label !== daily.onward?.label) daily.onward = { label, press: () => onwardFrom(propsOf()).press() };
}

/** The same text again would be spoken again. */
function setText(selector: string, text: string): void {
  const element = section.querySelector(selector)!;
  if (element.textContent !== text) element.textContent = text;
}

const refresh = (): void => show(overviewOf(records, game, state.settings, today()));

function keepRound(): void {
  const { round, session } = state;
  keepAsLast(records, game, round && isUnderWay(round) ? addressOf(session!.address) : '');
}

/** Puts a deal on the page. `conflict` says why the address could not be read. */
function open(address: Values, conflict?: string): void {
  const overview = overviewOf(records, game, address, today());
  const settings = withDealWaiting(address, overview.puzzle, overview.summary);
  const day = dayAskedFor(game, settings);
  const obstacle = conflict
    ? ({ kind: 'conflict', message: conflict } as const)
    : day && settings.view
      ? ({ kind: 'spoiler', day } as const)
      : undefined;
  const session = obstacle
    ? undefined
    : day
      ? dailySession(game, day, settings, address)
      : new FreeSession(records, game, settings);
  const likelyDay = day === 'daily' ? overview.today : day;
  state = { ...overview, game, settings, session, obstacle, round: undefined, day: likelyDay, shared: undefined };
  // A daily deals once it is on the page, and would deal again if it were given its way on only after that.
  leadOnward();
  render(tableView(propsOf()), table);
  show();
  // This makes room for the first control, and is settled once for a deal so that its board keeps its size.
  section.classList.toggle('has-lead', !state.day && !!state.round);
}

/** After a choice the focus goes to the board, so that the keys play and scrolling hides no focused control. */
function choose(settings?: Values): void {
  if (settings) {
    state.session?.leave?.();
    open(pick(settings, SETTINGS));
    keepRound();
  }
  state.session?.game.focus({ preventScroll: true });
  table.scrollIntoView({ block: 'nearest' });
}

async function shareText(text: string): Promise<void> {
  const outcome = await share(text);
  show({ shared: { text, outcome } });
  if (outcome !== 'refused') return;
  const field = section.querySelector('textarea');
  field?.focus();
  field?.select();
}

/** The daily's own backup holds one puzzle at one size, so its button leads to Results, whose file holds everything. */
function leadToTransfer(event: Event): void {
  if (!event.composedPath().some((node) => node instanceof Element && node.part.contains('move-device'))) return;
  event.stopPropagation();
  location.assign('results.html#move');
}

startPage((found) => {
  records = found;
  new DoubleTapRule().guard(document);
  for (const type of ['topcard-move', 'topcard-undo'])
    table.addEventListener(type, () => {
      show();
      keepRound();
    });
  table.addEventListener('click', leadToTransfer, { capture: true });
  table.addEventListener('topcard-day-end', refresh);
  // A game's first event tells of the round that is already drawn.
  table.addEventListener('topcard-start', () =>
    queueMicrotask(() => state.session?.game.round !== state.round && refresh()),
  );

  let address: Values = {};
  let conflict: string | undefined;
  try {
    address = readAddress(location, SETTINGS);
  } catch (error) {
    conflict = (error as Error).message;
  }
  open(conflict || addressOf(address) ? address : settingsIn(addressToResume(records, game, today())), conflict);
  return refresh;
});
