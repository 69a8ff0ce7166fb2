import { html, nothing, type TemplateResult } from 'lit';
import { icon, ICONS } from '../look/icons.js';
import type { Control } from '../round/controls.js';
import { isOver, type Scene } from '../scene.js';
import { wordCode } from '../text/words.js';
import type { Button } from '../button.js';

/** Every button on show. The game's own lie in the bar until the round is over, and then in the ending. */
export function buttonsOf(scene: Scene): { bar: Button[]; ending: Button[] } {
  const { say, round, review, controls, instructions } = scene;
  const underWay = round?.status === 'playing' && round.moves.length;
  const questions = { 'new-deal': underWay ? say.discardRound() : undefined, restart: instructions.restartQuestion };
  const theirs = instructions.ending?.buttons ?? [];
  const main = round?.status === 'won' && controls.includes('new-deal') ? 'new-deal' : 'restart';
  const own = (name: Control): Button => ({
    name,
    label: wordCode(say, name),
    icon: ICONS[name],
    disabled: name === 'undo' && !round?.moves.length,
    question: (questions as Record<string, string | undefined>)[name],
  });

  if (isOver(scene) && !review) {
    const isMain = (name: string): boolean => name === main && !theirs.some((button) => button.main);
    const ending = [
      ...theirs,
      ...controls.filter((name) => name !== 'hint').map((name) => ({ ...own(name), main: isMain(name) })),
    ];
    return { bar: [...(instructions.buttons ?? [])], ending };
  }
  const bar = [
    ...(instructions.buttons ?? []),
    ...controls.filter((name) => name !== 'review' && !(review && name === 'hint')).map(own),
  ];
  return { bar, ending: [] };
}

/** A button as its `icon` alone, its `label` alone, or `both`. */
export function buttonView(button: Button, shows: 'icon' | 'label' | 'both', classes = ''): TemplateResult {
  const { name, label, main, pressed, disabled } = button;
  return html`<button
    part=${name}
    class="${classes} ${main ? 'main' : ''}"
    data-button=${name}
    title=${shows === 'icon' ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${!!disabled}
  >${shows === 'label' ? nothing : icon(button.icon)}<span class=${shows === 'icon' ? 'unseen' : ''} .textContent=${label}></span></button>`;
}
