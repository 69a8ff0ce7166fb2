// Stories that show a game some way into its play.
import type { StoryObj } from '@storybook/web-components-vite';
import { expect, userEvent } from 'storybook/test';
import type { Game, Round } from '../src/engine/index.ts';
import { TAGS } from '../src/games.ts';
import type { Args } from './elements.ts';

export type Story = StoryObj<Args>;

/** What the stories ask of a game's element. */
interface GameElement<R extends Round> extends HTMLElement {
  readonly round: R | null;
  readonly updateComplete: Promise<unknown>;
  play(move: R['moves'][number]): boolean;
  hint(): unknown;
  review(): void;
  restart(): void;
}

/** Presses one of a game's buttons by its name, and opens the menu first if that is where the button is. */
export function press({ shadowRoot }: Element, name: string): void {
  const find = (button: string) => shadowRoot!.querySelector<HTMLElement>(`[data-button=${button}]`);
  if (!find(name)) find('menu')?.click();
  find(name)?.click();
}

const win = <R extends Round>(engine: Game<R>, game: GameElement<R>): void =>
  engine.solve(game.round!)!.forEach((move) => game.play(move));

const gameIn = <R extends Round>(root: Element) => root.querySelector<GameElement<R>>(TAGS.join())!;

/** Prepares the first game of a story as it renders, because a Docs page runs no play function. */
function prepared<R extends Round>(page: HTMLElement, prepare: (game: GameElement<R>) => unknown): HTMLElement {
  const game = gameIn<R>(page);
  void game.updateComplete.then(async () => {
    if (!game.round) return;
    // A button that took the focus would scroll a Docs page to its story.
    page.inert = true;
    try {
      await prepare(game);
      await game.updateComplete;
    } finally {
      page.inert = false;
    }
  });
  return page;
}

/** A story that starts after some moves. */
export const after = <R extends Round>(prepare: (game: GameElement<R>) => unknown, args?: Args): Story => ({
  args,
  decorators: [(story) => prepared(story() as HTMLElement, prepare)],
});

/** A story that wins its first game, and then may press one of its buttons. */
export const won = <R extends Round>(engine: Game<R>, button?: string, args?: Args): Story =>
  after<R>(async (game) => {
    win(engine, game);
    await game.updateComplete;
    if (button) press(game, button);
  }, args);

export const practice: Story = after((game) => game.hint(), { controls: 'undo hint new-deal restart review' });

export const help: Story = after((game) => press(game, 'help'));

/** A story whose play function wins the round from the keyboard. On a Docs page, it is shown already won. */
export const wonByKeyboard = <R extends Round>(
  engine: Game<R>,
  keysFor: (move: R['moves'][number]) => string,
): Story => ({
  decorators: [
    (story, { viewMode }) =>
      viewMode === 'docs' ? prepared<R>(story() as HTMLElement, (game) => win(engine, game)) : story(),
  ],
  async play({ canvasElement }) {
    const game = gameIn<R>(canvasElement);
    game.focus();
    for (const move of engine.solve(game.round!)!) await userEvent.keyboard(keysFor(move), { delay: 150 });
    await expect(game.round?.status).toBe('won');
  },
});
