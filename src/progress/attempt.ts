import type { SettingsError } from '../engine/errors.js';

/** Returns a function's value or its `SettingsError`. That is known by its name, since each script has its own class. */
export function attempt<Value>(work: () => Value): { readonly value?: Value; readonly error?: SettingsError } {
  try {
    return { value: work() };
  } catch (error) {
    if ((error as Error).name !== 'SettingsError') throw error;
    return { error: error as SettingsError };
  }
}
