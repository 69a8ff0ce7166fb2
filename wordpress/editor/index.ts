// The Topcard block in the editor: its settings, and a preview that the server draws as it will draw the post.
import { optionsOf } from '../../src/engine/table.ts';
import type { Catalog } from '../catalog.ts';

declare const topcardCatalog: Catalog;

interface Attributes {
  game: string;
  daily: boolean;
  view?: string;
  href?: string;
  level?: string | number;
  cards?: string | number;
  difficulty?: string;
  theme?: string;
}
type EditProps = WordPress.EditProps<Attributes>;

const { InspectorControls, useBlockProps } = wp.blockEditor;
const { PanelBody, RadioControl, SelectControl, TextControl } = wp.components;
const { createElement, Fragment } = wp.element;
const { __ } = wp.i18n;

const BLOCK = 'topcard/puzzle';
const { games, settings, themes } = topcardCatalog;

const LABELS: Record<string, string> = {
  'card-ladder': __('Card Ladder', 'topcard'),
  'stack-pops': __('Stack Pops', 'topcard'),
  daily: __('Daily puzzle', 'topcard'),
  tile: __('Tile that leads to a daily', 'topcard'),
  single: __('Single game', 'topcard'),
  custom: __('Choose the cards myself', 'topcard'),
  weekly: __('Weekly: harder each day', 'topcard'),
  easy: __('Easy', 'topcard'),
  medium: __('Medium', 'topcard'),
  hard: __('Hard', 'topcard'),
  plain: __('Plain', 'topcard'),
  felt: __('Felt', 'topcard'),
  newsprint: __('Newsprint', 'topcard'),
  midnight: __('Midnight', 'topcard'),
  playroom: __('Playroom', 'topcard'),
};

const KINDS = {
  daily: __('Everyone gets the same deal each day, and can keep a streak and share their result.', 'topcard'),
  tile: __('It shows today’s deal and the reader’s streak. Give it the same settings as the daily.', 'topcard'),
  single: __('Each visit gets a new deal, and nothing is saved.', 'topcard'),
};

const optionsFor = (values: readonly string[]) => values.map((value) => ({ value, label: LABELS[value] ?? value }));

const sizesOf = (tag: string): string[] => optionsOf(settings[tag]!.cards);

function select(label: string, value: string, values: readonly string[], onChange: (value: string) => void) {
  return createElement(SelectControl, { label, value, options: optionsFor(values), onChange });
}

/** A level decides the number of cards and the difficulty, so those are offered only when there is none. */
function DealSettings({ attributes, setAttributes }: EditProps): WordPress.Node {
  const game = games[attributes.game];
  if (!game) return false;
  const { level, daily, cards = game.sizes.usual, difficulty } = attributes;
  const levels = ['custom', ...(daily ? ['weekly'] : []), ...game.levels.map((_, index) => String(index + 1))];
  return createElement(
    Fragment,
    null,
    select(__('Level', 'topcard'), String(level ?? 'custom'), levels, (level) =>
      setAttributes(level === 'custom' ? { level: undefined } : { level, cards: undefined, difficulty: undefined }),
    ),
    !level &&
      select(__('Number of cards', 'topcard'), String(cards), sizesOf(attributes.game), (cards) =>
        setAttributes({ cards }),
      ),
    !level &&
      game.grades &&
      select(__('Difficulty', 'topcard'), difficulty ?? game.grades.usual, game.grades.choices, (difficulty) =>
        setAttributes({ difficulty }),
      ),
  );
}

function Settings(props: EditProps): WordPress.Node {
  const { attributes, setAttributes } = props;
  const cards = String(attributes.cards ?? '');
  const chooseGame = (tag: string): void =>
    setAttributes({ game: tag, cards: sizesOf(tag).includes(cards) ? cards : undefined });
  const kind = attributes.view === 'tile' ? 'tile' : attributes.daily ? 'daily' : 'single';
  const chooseKind = (kind: string): void =>
    setAttributes({
      daily: kind !== 'single',
      view: kind === 'tile' ? kind : undefined,
      href: undefined,
      // A weekly level would give a single game the same deal all day.
      level: kind === 'single' && attributes.level === 'weekly' ? undefined : attributes.level,
    });

  return createElement(
    PanelBody,
    { title: __('Settings', 'topcard') },
    select(__('Puzzle', 'topcard'), attributes.game, Object.keys(games), chooseGame),
    createElement(RadioControl, {
      label: __('Kind', 'topcard'),
      help: KINDS[kind],
      selected: kind,
      options: optionsFor(Object.keys(KINDS)),
      onChange: chooseKind,
    }),
    kind === 'tile' &&
      createElement(TextControl, {
        label: __('Address of the puzzle’s page', 'topcard'),
        value: attributes.href ?? '',
        onChange: (href) => setAttributes({ href }),
      }),
    createElement(DealSettings, props),
    select(__('Theme', 'topcard'), attributes.theme ?? 'plain', ['plain', ...Object.keys(themes)], (theme) =>
      setAttributes({ theme }),
    ),
  );
}

function Edit(props: EditProps): WordPress.Node {
  // The block's margins and classes are left out, since the editor has already put them on the wrapper.
  const { game, daily, view, href, level, cards, difficulty, theme } = props.attributes;
  return createElement(
    'div',
    useBlockProps(),
    createElement(InspectorControls, null, createElement(Settings, props)),
    createElement(
      'div',
      // The first click selects the block. After that the preview can be played, but a tile would leave the editor.
      { style: { pointerEvents: props.isSelected && view !== 'tile' ? 'auto' : 'none' } },
      createElement(wp.serverSideRender, {
        block: BLOCK,
        attributes: { game, daily, view, href, level, cards, difficulty, theme },
      }),
    ),
  );
}

/** Two playing cards, the front one with a diamond. */
const icon = createElement(
  'svg',
  { viewBox: '0 0 24 24', xmlns: 'http://www.w3.org/2000/svg' },
  createElement('path', {
    fillRule: 'evenodd',
    d: 'M10 3h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm-.5 1.5v12h9v-12zM14 7l2.5 3.5L14 14l-2.5-3.5zM4.5 7H6v13h10v1.5H6.5a2 2 0 0 1-2-2z',
  }),
);

wp.blocks.registerBlockType(BLOCK, { icon, edit: Edit, save: () => null });
