// What every game's entry point exports beside its own element.
export { SettingsError } from '../engine/errors.js';
export type { StartCause, TopcardEventMap } from '../elements/game/events.js';
export type { Keys } from '../elements/game/keys.js';
export { registerLocale } from '../elements/game/registry.js';
export type { Locale, Messages } from '../elements/game/words.js';
export { TopcardSettings } from '../elements/settings/element.js';
