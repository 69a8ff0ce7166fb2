import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isDay, sayDay, today } from '../days.js';
import { GAMES, pickFrom, sizesOf, USUAL_GRADE } from '../games.js';
import { copyField } from '../page.js';
import { shareText } from './share.js';
import type { Sitting } from './sitting.js';

function dealName({ game: { round }, refusal }: Sitting): string {
  if (refusal) return refusal;
  if (!round) return 'This link’s settings cannot be used';
  if (round.seed === today()) return `Today’s deal, ${sayDay(round.seed)}`;
  if (isDay(round.seed)) return `The deal of ${sayDay(round.seed)}`;
  return round.seed ? `Free play, deal ${round.seed}` : 'A set deal';
}

/** A value that is not one of the options, such as the size of a very short set deal, is shown but not offered. */
const select = (label: string, name: string, options: readonly string[], value: string): TemplateResult =>
  html`<label>
    ${label}
    <select name=${name}>
      ${options.includes(value) ? nothing : html`<option disabled .selected=${live(true)}>${value}</option>`}
      ${options.map((option) => html`<option .selected=${live(option === value)}>${option}</option>`)}
    </select>
  </label>`;

function chooser(sitting: Sitting): TemplateResult {
  const { sizes, grades } = GAMES[sitting.tag];
  const { round } = sitting.game;
  const cards = round ? round.deal.match(/\w+/g)!.length : sizes.usual;
  const grade = round?.difficulty ?? USUAL_GRADE;
  const choose = (event: Event, seed: string): void => {
    const form = (event.target as HTMLSelectElement).form!;
    sitting.choose({ seed, ...pickFrom(new FormData(form), ['cards', 'difficulty']) });
  };
  // A game with no seed picks a random one.
  const randomSeed = (): string => document.createElement(sitting.tag).round!.seed!;

  return html`<form class="chooser" aria-label="Choose a deal" @change=${(event: Event) => choose(event, sitting.settings.seed ?? 'daily')}>
    <button type="button" @click=${(event: Event) => choose(event, 'daily')}>Today’s deal</button>
    <button type="button" @click=${(event: Event) => choose(event, randomSeed())}>Free play</button>
    ${select('Cards', 'cards', sizesOf(sitting.tag), String(cards))}
    ${grades.length ? select('Difficulty', 'difficulty', grades, grade) : nothing}
  </form>`;
}

function share({ game: { round }, settings, refusal }: Sitting): TemplateResult | typeof nothing {
  if (!round || refusal) return nothing;
  const text = shareText(round, settings);
  const onShare = async ({ currentTarget }: Event): Promise<void> => {
    const panel = (currentTarget as Element).parentElement!;
    const field = panel.querySelector('textarea')!;
    field.hidden = false;
    // A phone has a share sheet. Closing it is no failure, and the text is on the page either way.
    if (matchMedia('(pointer: coarse)').matches && navigator.share) await navigator.share({ text }).catch(() => {});
    else await copyField(field, panel.querySelector('[role=status]')!);
  };
  return html`<div class="share">
    <button @click=${onShare} .textContent=${round.status === 'playing' ? 'Share this deal' : 'Share your result'}></button>
    <span role="status"></span>
    <textarea hidden readonly rows="3" aria-label="Text to share" .value=${text}></textarea>
  </div>`;
}

export const sittingView = (sitting: Sitting, withChooser: boolean): TemplateResult =>
  html`<p class="deal-name" role="status" .textContent=${dealName(sitting)}></p>
    ${sitting.refusal ? nothing : sitting.game} ${withChooser ? chooser(sitting) : nothing} ${share(sitting)}`;
