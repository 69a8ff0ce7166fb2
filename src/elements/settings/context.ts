import { createContext } from '@lit/context';

/** What a `<topcard-settings>` hands down. It comes from a page's own script, so nothing in it is trusted. */
export interface SharedSettings {
  readonly messages?: object | null | undefined;
  readonly keys?: object | null | undefined;
}

/** The key is a string so that a provider and a game from different bundles still meet. */
export const settingsContext = createContext<SharedSettings>('topcard-settings');
