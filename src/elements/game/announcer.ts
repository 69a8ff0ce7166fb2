/** The live region. It is made once, so it is there, empty, from the first render. */
export class Announcer {
  readonly region = Object.assign(document.createElement('div'), { className: 'live' });

  constructor() {
    this.region.setAttribute('aria-live', 'polite');
  }

  /** Each announcement is a new child, so the same words twice in a row are spoken twice. */
  announce(textContent: string): void {
    this.region.replaceChildren(Object.assign(document.createElement('p'), { textContent }));
  }
}
