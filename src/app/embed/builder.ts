import { GAMES, type GameElement, sizesOf, type Tag } from '../games.js';
import { copyField } from '../page.js';
import { gameOf, readEmbedding } from './embedding.js';
import { frameSnippet, scriptSnippet } from './snippets.js';

/** An iframe cannot grow by itself, so it is given the game's greatest height over these widths. */
const WIDTHS = [280, 320, 360, 375, 420, 470, 480, 544];

const form = document.querySelector('form')!;
const preview = document.querySelector('#preview')!;
const problem = document.querySelector('#problem')!;
const field = <Field = HTMLSelectElement>(name: string): Field => form.elements.namedItem(name) as Field;
const snippets = [...document.querySelectorAll<HTMLTextAreaElement>('.snippet textarea')];

/** Offers only what the chosen game has. */
function fitFormToGame(): void {
  const tag = field('game').value as Tag;
  const { sizes, grades } = GAMES[tag];
  field('cards').replaceChildren(
    ...sizesOf(tag).map((size) => new Option(size, size, false, size === String(sizes.usual))),
  );
  field('difficulty').disabled = !grades.length;
}

function valuesOf(): FormData {
  const values = new FormData(form);
  const buttons = values.getAll('controls');
  // Left out, `controls` is every button that makes sense for the deal.
  values.set(
    'controls',
    buttons.length === form.querySelectorAll('[name=controls]').length ? '' : buttons.join(' ') || 'none',
  );
  return values;
}

function tallest(game: GameElement): number {
  const heights = WIDTHS.map((width) => {
    game.style.width = `${width}px`;
    return Math.ceil(game.getBoundingClientRect().height);
  });
  game.style.width = '';
  return Math.max(...heights);
}

async function build(): Promise<void> {
  field<HTMLFieldSetElement>('colours').disabled = !field<HTMLInputElement>('own-colours').checked;
  let texts = ['', ''];
  try {
    const embedding = readEmbedding(valuesOf());
    const game = gameOf(embedding);
    preview.replaceChildren(game);
    await game.updateComplete;
    problem.textContent = game.error ? 'A setting cannot be used. The preview says why.' : '';
    if (!game.error) texts = [scriptSnippet(embedding), frameSnippet(embedding, tallest(game))];
  } catch (error) {
    problem.textContent = (error as Error).message;
  }
  snippets.forEach((snippet, index) => (snippet.value = texts[index]!));
  for (const status of document.querySelectorAll('.snippet [role=status]')) status.textContent = '';
}

form.addEventListener('input', ({ target }) => {
  if (target === field('game')) fitFormToGame();
  void build();
});
for (const snippet of snippets) {
  const panel = snippet.closest('.snippet')!;
  const status = panel.querySelector('[role=status]')!;
  panel.querySelector('button')!.addEventListener('click', () => {
    if (snippet.value) void copyField(snippet, status);
    else status.textContent = 'There is nothing to copy until the settings can be used.';
  });
}
fitFormToGame();
void build();
