// The top of a game: the title, the counter, the meter, the buttons that fit, and the menu that holds the rest.
import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../../engine/types.js';
import type { Button } from '../button.js';
import { USUAL_EMS } from '../look/fit.js';
import { icon, ICONS } from '../look/icons.js';
import type { Scene } from '../scene.js';
import { buttonView } from './buttons.js';
import { helpView, isHelpWorded } from './help.js';
import { counter, paragraph } from './text.js';

/** The buttons whose icons need no word. */
const BARE = ['undo', 'hint'];

/** A title of more letters than this is set smaller, to fit beside the buttons on a phone. */
const LONGEST_LARGE_TITLE = 15;

// Widths in the game's text size. They are estimates on the generous side, because measuring would cost a layout.
const BARE_BUTTON = 2.75;
const BUTTON_PADDING = 1.4;
const LARGE_NUMBER = 3.1;
/** A wider game has wider margins, more padding in its buttons, and an icon on its menu. */
const spacingOf = (ems: number): number => (ems < 20 ? 0.75 : ems < 27 ? 1.5 : 4.5);
/** In a narrower game the buttons have a row of their own. The style sheet has the same number. */
const NARROWEST_SHARED_ROW = 17;
const NARROWEST_OFFER = 21;
const widthOfText = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (letter > '\u2e80' ? 0.85 : 0.5), 0);
const widthOfLabel = (label: string): number => BUTTON_PADDING + widthOfText(label);
const widthOf = ({ name, label }: Button): number => (BARE.includes(name) ? BARE_BUTTON : widthOfLabel(label));

/** The large number is the moves left for as long as they matter, and otherwise the moves made. */
const mainCounter = ({ say }: Scene, { movesLeft, moves, status }: Round): [label: string, value: number] =>
  movesLeft === null || status === 'won' ? [say.movesMadeLabel(), moves.length] : [say.movesLeftLabel(), movesLeft];

export function statusView(scene: Scene, round: Round): TemplateResult {
  const { say, instructions, secret } = scene;
  const { attempt, caption } = instructions;
  const { budget, movesLeft, par, level } = round;
  const title = instructions.title || say.title();
  return html`<div class="strip">
      <b part="title" class=${title.length > LONGEST_LARGE_TITLE ? 'masthead lengthy' : 'masthead'} dir="auto" .textContent=${title}></b>
      ${caption ? paragraph(caption) : nothing}
      ${level ? html`<span class="level" .textContent=${instructions.level ?? say.level({ level })}></span>` : nothing}
    </div>
    <div class="tally">
      <div part="status" class="status">
        ${counter(...mainCounter(scene, round))}
        <div class="score">${counter(say.parLabel(), secret ? '?' : par)}${attempt ? html`<div class="attempt" .textContent=${attempt}></div>` : nothing}</div>
      </div>
      ${budget ? html`<div part="meter" class="meter" .style=${`--_topcard-budget:${budget};--_topcard-left:${movesLeft};--_topcard-par:${par}`}></div>` : nothing}
    </div>`;
}

/** The buttons that the bar has room for, in a game that is `ems` wide. */
function buttonsInBar(scene: Scene, buttons: readonly Button[], ems: number): readonly Button[] {
  // "Try it" has no counters, and its one button is the way out.
  if (scene.tutorial) return buttons;
  const { say, instructions } = scene;
  const { attempt } = instructions;
  const parLine = attempt ? widthOfText(`${say.parLabel()} 00 ${attempt}`) : 0;
  const [label] = mainCounter(scene, scene.round!);
  const status = ems < NARROWEST_SHARED_ROW ? 0 : LARGE_NUMBER + Math.max(0.9 * widthOfText(label), parLine);
  let room = ems - spacingOf(ems) - status - (isHelpWorded(scene) ? widthOfLabel(say.howToPlay()) : BARE_BUTTON);
  const wanted = buttons.filter(({ isInMenu }) => !isInMenu);
  if (wanted.length < buttons.length || wanted.reduce((sum, button) => sum + widthOf(button), 0) > room)
    room -= widthOfLabel(say.more());
  const fitting = wanted.filter((button) => {
    room -= widthOf(button);
    // An offer is for a player who would not look in the menu, so the title makes way for it.
    return room >= 0 || (button === instructions.offer && ems >= NARROWEST_OFFER);
  });
  // A menu of one would look pointless beside another worded button, so the two share it.
  const isMenuOfOne =
    fitting.length === buttons.length - 1 && !instructions.offer && !BARE.includes(fitting.at(-1)?.name ?? '');
  return isMenuOfOne ? fitting.slice(0, -1) : fitting;
}

const menuView = ({ say, popup }: Scene, buttons: readonly Button[]): TemplateResult =>
  html`<details class="menu" ?open=${popup === 'menu'}>
    <summary part="button" class="pill" data-button="menu">${icon(ICONS.menu)}<span .textContent=${say.more()}></span></summary>
    ${popup === 'menu' ? html`<div part="menu">${buttons.map((button) => buttonView(button, 'both'))}</div>` : nothing}
  </details>`;

export function controlsView(scene: Scene, buttons: readonly Button[], ems: number): TemplateResult {
  const shown = buttonsInBar(scene, buttons, ems);
  const rest = buttons
    .filter((button) => !shown.includes(button))
    .sort((one, other) => Number(!!one.isInMenu) - Number(!!other.isInMenu));
  return html`<div part="controls" class=${ems === USUAL_EMS ? 'controls guessed' : 'controls'}>
    ${shown.map((button) => buttonView(button, BARE.includes(button.name) ? 'icon' : 'label', 'pill'))}
    ${rest.length ? menuView(scene, rest) : nothing}${helpView(scene)}
  </div>`;
}
