/** Why a setting was refused. The codes are stable, so a page can word them itself. */
export type ErrorCode =
  | 'not-text'
  | 'too-long'
  | 'out-of-range'
  | 'unknown-choice'
  | 'not-together'
  | 'needs-date'
  | 'bad-budget'
  | 'too-few-moves'
  | 'unknown-card'
  | 'column-count'
  | 'card-count'
  | 'rank-count'
  | 'missing-card'
  | 'already-won'
  | 'unwinnable'
  | 'unsortable'
  | 'too-tangled'
  | 'bad-round'
  | 'mixed-releases';

/** The facts behind an error, such as `{least: 8, most: 20}`. */
export type ErrorParams = Readonly<Record<string, string | number>>;

const LONGEST_QUOTE = 40;

/** Cuts text to a length that fits in a message, never inside a character. */
export function shorten(text: string): string {
  const start = [...text.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join('');
  return start === text ? text : `${start}…`;
}

/** A setting, or a stored round, that cannot be used. `message` is English, for developers. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
  /** The setting's name, or `round` for a value given to `restore` or `verify`. */
  declare readonly setting: string;
  declare readonly code: ErrorCode;
  /** The value as it was given, as text. */
  declare readonly value: string;
  declare readonly params: ErrorParams;

  constructor(setting: string, value: string, code: ErrorCode, cause: string, params: ErrorParams = {}) {
    super(`${setting} "${shorten(value)}": ${cause}`);
    Object.assign(this, { setting, value, code, params });
  }
}

/** A search reached the cap on positions before it had an answer. */
export class TooTangledError extends Error {
  override readonly name = 'TooTangledError';
  override readonly message = 'The solver reached its limit before it found an answer.';
}

/** Throws the `SettingsError` of one setting. */
export type Refuse = (code: ErrorCode, cause: string, params?: ErrorParams) => never;

export const refuser =
  (setting: string, value: unknown): Refuse =>
  (code, cause, params) => {
    // An object may have no text at all, or throw when asked for it.
    const text = value && typeof value === 'object' ? typeof value : String(value);
    throw new SettingsError(setting, text, code, cause, params);
  };

export const refuseBeside = (other: string, setting: string, value: unknown): never =>
  refuser(setting, value)('not-together', `It cannot be used with ${other}.`, { other });
