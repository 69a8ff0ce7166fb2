// SCORM 1.2's calls to a course system. Systems bend the standard in small ways, and this file allows for that.

type Method =
  'LMSInitialize' | 'LMSFinish' | 'LMSCommit' | 'LMSGetValue' | 'LMSSetValue' | 'LMSGetLastError' | 'LMSGetErrorString';
type Api = Partial<Record<Method, (...values: string[]) => unknown>>;

export const STATUS = 'cmi.core.lesson_status';
/** SCORM does not name the activity. Moodle's path does, before a number that rises at each upload. Elsewhere it is empty. */
export const MOODLE_ACTIVITY = /^.*\/mod_scorm\//.exec(location.pathname)?.[0] ?? '';
/** A system that also speaks SCORM 2004 may give that version's code for a value that has not been set yet. */
const NOT_SET_YET = 403;

function apiAbove(start: Window | null): Api | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      const api = (view as { API?: Api }).API ?? (view.document as { API?: Api }).API;
      if (api?.LMSInitialize) return api;
    } catch {
      // This window is of another origin, and one above it may not be.
    }
  }
  return undefined;
}

const asText = (value: unknown): string =>
  String(value ?? '')
    .replace(/^\s*(?:null|undefined)\s*$/, '')
    .trim();

/** A method throws an error that names the call if the course system refuses it, unless it says otherwise. */
export class Course {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Looks up the parent windows, and then up the opener's. */
  static find(): Course | undefined {
    const api = apiAbove(window) ?? apiAbove(opener as Window | null) ?? apiAbove(top?.opener as Window | null);
    return api && new Course(api);
  }

  /** `browse` for a preview, `review` for an attempt that is over, and otherwise `normal` or empty. */
  get mode(): string {
    return this.getIfOffered('cmi.core.lesson_mode').toLowerCase();
  }

  initialize(): void {
    try {
      this.#call('LMSInitialize', 'LMSInitialize', '');
    } catch (error) {
      // A system refuses a second start, as after a reload of the frame, but then answers as usual.
      if (!this.getIfOffered(STATUS) && !this.getIfOffered('cmi.core.student_id')) throw error;
    }
  }

  commit(): void {
    this.#call('LMSCommit', 'LMSCommit', '');
  }

  finish(): void {
    this.#call('LMSFinish', 'LMSFinish', '');
  }

  get(name: string): string {
    const value = asText(this.#api.LMSGetValue!(name));
    if (!value && ![0, NOT_SET_YET].includes(this.#errorCode())) this.#fail(name);
    return value;
  }

  set(name: string, value: string): void {
    this.#call(name, 'LMSSetValue', name, value);
  }

  /** For a value that a mark does not depend on. It is empty if the system refuses. */
  getIfOffered(name: string): string {
    try {
      return this.get(name);
    } catch {
      return '';
    }
  }

  /** For a value that a mark does not depend on. A refusal is ignored. */
  setIfOffered(name: string, value: string): void {
    try {
      this.set(name, value);
    } catch {
      // The standard lets a system leave out some of these, and others leave out more.
    }
  }

  /** The standard's answer is the text "true". Some systems answer `true` or 1, and some answer nothing at all. */
  #call(what: string, method: Method, ...values: string[]): void {
    const answer = asText(this.#api[method]!(...values));
    if (answer ? !/^(?:true|1)$/i.test(answer) : this.#errorCode()) this.#fail(what);
  }

  #errorCode(): number {
    return Number(this.#api.LMSGetLastError?.()) || 0;
  }

  #fail(what: string): never {
    const code = String(this.#errorCode());
    throw new Error(`${what}: ${code} ${asText(this.#api.LMSGetErrorString?.(code))}`.trim());
  }
}
