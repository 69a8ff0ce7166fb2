// The one list of games. The build, the manifest, the lint rules, the stories and the app all read it.

/**
 * Each game by its tag, which is also its folder in `elements/` and its file in `entries/`. Its `engine` is its folder
 * in `engine/` and its export from there; its types are named after that, as `LadderRound` and `LadderMove` are.
 */
export const GAMES = {
  'card-ladder': { engine: 'ladder', title: 'Card Ladder' },
  'stack-pops': { engine: 'pops', title: 'Stack Pops' },
} as const;

export type Tag = keyof typeof GAMES;
export const TAGS = Object.keys(GAMES) as Tag[];

/**
 * The tags that wrap a game and come only in `topcard.js`. A name here is the tag `<topcard-name>`, the folder
 * `elements/name/` and the file `entries/name.ts`. `<topcard-settings>` is not one: it comes with every game.
 */
export const WRAPPERS: readonly string[] = ['daily', 'lesson'];
