/** What the build tells the service worker. Every path is relative to the site's root. */
export interface Site {
  /** A hash of all the files, so that each release has a cache of its own. */
  readonly release: string;
  /** Each file that may be stored, with the files that it loads. */
  readonly files: Readonly<Record<string, readonly string[]>>;
  /** The players' pages of each language. The English ones come first. */
  readonly playerPages: readonly (readonly string[])[];
}
