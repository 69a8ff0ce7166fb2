import { barStyles } from './bar-styles.js';
import { boxStyles } from './box-styles.js';
import { cardStyles } from './card-styles.js';
import { footStyles } from './foot-styles.js';
import { helpStyles } from './help-styles.js';
import { theme } from './theme.js';

export const sharedStyles = [theme, barStyles, footStyles, cardStyles, helpStyles, boxStyles];
