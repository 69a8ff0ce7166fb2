/** What the build tells the service worker. Every path is relative to the site's root. */
export interface Site {
  /** A hash of all the files, which makes the worker of each release a new one. */
  readonly release: string;
  /** The files that may be stored, besides those in `assets/`. */
  readonly files: readonly string[];
  /** The players' pages in every language, which are stored before they are opened. */
  readonly playerPages: readonly string[];
}
