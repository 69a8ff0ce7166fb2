// A day that is done, in words: for the ending, the announcement and the share text.
import { html, type TemplateResult } from 'lit';
import type { Game, Round } from '../../engine/types.js';
import type { Stats } from '../../storage/history.js';
import { type DayRecord, isAtPar } from '../../storage/series.js';
import { sentences, type Words } from '../game/text/words.js';
import type { DailyValues } from './messages.js';
import { squaresOf } from './squares.js';

type Say = Words<DailyValues>;

const FIGURES = ['streak', 'bestStreak', 'solved', 'atPar'] as const;

/** The count of moves, unless that would give the answer away, and any assists. */
export function sayScore(say: Say, engine: Game<Round>, round: Round): string {
  const { status, par, assists } = round;
  const moves = round.moves.length;
  const score = isAtPar(round) ? say.scoreAtPar({ moves }) : say.score({ moves, par });
  return sentences(status === 'won' && !engine.hidesPar(round) && score, assists && say.assisted({ count: assists }));
}

export const rowsOf = (engine: Game<Round>, { round, lines }: DayRecord): string[] =>
  engine.hidesPar(round) ? [] : lines.map((moves) => squaresOf(engine, engine.rewind(round, 0), moves));

export const sayStreaks = (say: Say, { streak, bestStreak }: Stats): string =>
  `${say.streak()} ${streak}${say.separator()}${say.bestStreak()} ${bestStreak}.`;

export const figures = (say: Say, stats: Stats): TemplateResult =>
  html`<dl>
    ${FIGURES.map((name) => html`<div><dt .textContent=${say[name]()}></dt><dd .textContent=${stats[name]}></dd></div>`)}
  </dl>`;
