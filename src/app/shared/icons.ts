/** The site's icons, as paths that are stroked on a 24 × 24 grid. The page templates and the scripts both draw them. */
export const ICONS = {
  book: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zm0 0v14',
  cap: 'm2 9 10-5 10 5-10 5zm4 2.5V17c3 3 9 3 12 0v-5.5',
  close: 'M6 6l12 12M18 6 6 18',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5',
  flame: 'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7.3 1.2 1 2 1.8 2.2 0-3 .5-6.5 2-9z',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18',
  next: 'm9 5 7 7-7 7',
  /** The site's menu. It is unlike the three lines of the game's, which lies just below it on a phone. */
  pages: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  previous: 'm15 5-7 7 7 7',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
} as const;

export type IconName = keyof typeof ICONS;
