// SCORM 1.2's way of talking to a course system.

interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSCommit(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSGetLastError(): unknown;
  LMSGetErrorString(code: string): unknown;
}

function apiAbove(start: Window | null): Api | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      const { API } = view as { API?: Api };
      if (API && 'LMSInitialize' in API) return API;
    } catch {
      // This window is of another origin, and one above it may not be.
    }
  }
  return undefined;
}

/** Each method throws an error that names the call, if the course system refuses it. */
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

  call(method: 'LMSInitialize' | 'LMSCommit' | 'LMSFinish'): void {
    if (String(this.#api[method]('')) !== 'true') this.#fail(method);
  }

  get(name: string): string {
    const value = String(this.#api.LMSGetValue(name) ?? '');
    if (!value && Number(this.#api.LMSGetLastError())) this.#fail(name);
    return value;
  }

  set(name: string, value: string | number): void {
    if (String(this.#api.LMSSetValue(name, String(value))) !== 'true') this.#fail(name);
  }

  #fail(what: string): never {
    const code = String(this.#api.LMSGetLastError());
    throw new Error(`${what}: ${code} ${String(this.#api.LMSGetErrorString(code) ?? '')}`.trim());
  }
}
