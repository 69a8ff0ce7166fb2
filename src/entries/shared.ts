// What every game's entry point exports beside its own element.
export { SettingsError } from '../engine/errors.js';
export type { StartCause, TopcardEventMap } from '../elements/game/events.js';
export type { Keys } from '../elements/game/input/bindings.js';
export { registerLocale } from '../elements/game/text/registry.js';
export type { Locale, Messages } from '../elements/game/text/words.js';
export { TopcardSettings } from '../elements/settings/element.js';
