/** The live region. It is made once, so it is there, empty, from the first render. */
export class Announcer {
  readonly region = Object.assign(document.createElement('div'), { className: 'unseen', ariaLive: 'polite' });

  announce(text: string): void {
    // Orca drops a text that equals the last one, even in a new child. A no-break space makes it differ in silence.
    const textContent = text === this.region.textContent ? `${text}\u00a0` : text;
    this.region.replaceChildren(Object.assign(document.createElement('p'), { textContent }));
  }
}
