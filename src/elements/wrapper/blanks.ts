import type { ReactiveController, ReactiveElement } from 'lit';

/** What an editor leaves behind when its text is deleted. Any other element may draw something of its own. */
const LEFTOVERS = 'br, p, div, span, b, i, em, strong, h1, h2, h3, h4';
/** No wrapper has a slot of this name, so a child that asks for it is not drawn. */
const NOWHERE = 'topcard-empty';

const isBlank = (node: Node): boolean => !/[^\s\u200b]/.test(node.textContent!);
const isLeftover = (child: Element): boolean =>
  isBlank(child) && child.matches(LEFTOVERS) && !child.querySelector(`:not(${LEFTOVERS})`);

/**
 * Keeps the empty markup that an editor leaves round a game, such as `<p>&nbsp;</p>`, from taking any room. A selector
 * cannot see that a child holds only spaces. A child that is filled later is shown again.
 */
export class BlanksController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#hide());
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#hide();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #hide(): void {
    for (const child of this.#host.children) {
      if (isLeftover(child)) child.slot = NOWHERE;
      else if (child.slot === NOWHERE) child.removeAttribute('slot');
    }
    // Bare text has no slot, and of its spaces only the ordinary ones collapse.
    for (const node of this.#host.childNodes)
      if (node.nodeType === Node.TEXT_NODE && isBlank(node) && /[^ \t\r\n]/.test(node.nodeValue!)) node.nodeValue = '';
  }
}
