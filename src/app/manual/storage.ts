import { MemoryBacking } from '../records/memory.js';

/** Where the example at an address keeps its play in `sessionStorage`. Some hosts leave out `.html`. */
export const keyOfExample = (address: string): string =>
  `topcard-example:${new URL(address).pathname.replace(/\.html$/, '')}`;

/** One example's stand-in for `localStorage`, which lasts as long as the tab. */
export class ExampleStorage extends MemoryBacking {
  readonly #key: string;

  constructor(key: string) {
    super(JSON.parse(sessionStorage.getItem(key) ?? '{}') as object);
    this.#key = key;
  }

  override setItem(key: string, text: string): void {
    super.setItem(key, text);
    this.#save();
  }

  override removeItem(key: string): void {
    super.removeItem(key);
    this.#save();
  }

  #save(): void {
    sessionStorage.setItem(this.#key, JSON.stringify(this));
  }
}
