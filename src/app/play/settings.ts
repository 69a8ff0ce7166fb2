import { isOn } from '../shared/address.js';
import { type Attributes, pickFrom } from '../games/index.js';

/** Those that make a deal. */
const OF_THE_DEAL = ['seed', 'cards', 'difficulty', 'budget', 'deal', 'piles', 'rows'];
/** What a play page's address takes. */
export const SETTINGS = [...OF_THE_DEAL, 'view', 'practice'];

/** The settings among these values, in one order and without blanks. */
export const settingsIn = (values: string | Attributes): Attributes => pickFrom(new URLSearchParams(values), SETTINGS);
export const dealIn = (values: Attributes): Attributes => pickFrom(new URLSearchParams(values), OF_THE_DEAL);
export const addressOf = (settings: Attributes): string => String(new URLSearchParams(settingsIn(settings)));

export const isPractice = ({ practice }: Attributes): boolean => isOn(practice);

export const attributesOf = (settings: Attributes): Attributes => ({
  ...pickFrom(new URLSearchParams(settings), [...OF_THE_DEAL, 'view']),
  ...(isPractice(settings) && { controls: `${settings.deal ? '' : 'new-deal '}restart review undo hint` }),
});
