import { html, nothing, type TemplateResult } from 'lit';
import type { Button } from '../button.js';
import { icon, ICONS } from '../look/icons.js';
import type { Control } from '../round/settings.js';
import type { Scene } from '../scene.js';
import { spaced, wordCode } from '../text/words.js';

/** More buttons than this would crowd an ending's main one, so the rest stay in the bar. */
const MOST_IN_ENDING = 3;

/** Every button that can be pressed now, the most useful first. Those of the `bar` that do not fit go in its menu. */
export function buttonsOf({ say, round, mode, controls, instructions, tutorial }: Scene): {
  bar: Button[];
  ending: Button[];
} {
  if (tutorial) return { bar: [{ name: 'leave', label: say.close(), icon: ICONS.lost }], ending: [] };
  const isUnderWay = mode === 'playing' && round?.moves.length;
  const questions: Partial<Record<Control, string>> = isUnderWay
    ? { 'new-deal': say.discardRound(), restart: instructions.restartQuestion ?? say.restartRound() }
    : {};
  const own = (...names: Control[]): Button[] =>
    names
      .filter((name) => controls.includes(name))
      .map((name) => ({
        name,
        label: wordCode(say, name),
        icon: ICONS[name],
        disabled: name === 'undo' && !round?.moves.length,
        question: questions[name],
      }));
  const theirs = instructions.buttons ?? [];
  const offer = instructions.offer ? [instructions.offer] : [];

  if (mode !== 'over') {
    const assists = mode === 'reviewing' ? own('undo') : own('undo', 'hint');
    return { bar: [...assists, ...offer, ...theirs, ...own('new-deal', 'restart')], ending: [] };
  }
  const [first, ...others] = round?.status === 'won' ? own('new-deal', 'restart') : own('restart', 'new-deal');
  const onward = instructions.ending?.buttons ?? (first ? [{ ...first, main: true }] : []);
  const offered = [...onward, ...(instructions.ending ? [] : offer), ...own('review', 'undo'), ...others];
  // A wrapper that leads somewhere else leaves playing again to the bar.
  const again = instructions.ending?.buttons && first ? [first] : [];
  return { bar: [...theirs, ...offered.slice(MOST_IN_ENDING), ...again], ending: offered.slice(0, MOST_IN_ENDING) };
}

/** A button as its `icon` alone, its `label` alone, or `both`. */
export function buttonView(button: Button, shows: 'icon' | 'label' | 'both', classes = ''): TemplateResult {
  const { name, label, main, disabled } = button;
  return html`<button
    part="button ${name}"
    class=${spaced(classes, main && 'main', shows === 'icon' && 'bare')}
    data-button=${name}
    title=${shows === 'icon' ? label : nothing}
    aria-disabled=${!!disabled}
  >${shows === 'label' ? nothing : icon(button.icon ?? '')}<span class=${shows === 'icon' ? 'unseen' : ''} .textContent=${label}></span></button>`;
}
