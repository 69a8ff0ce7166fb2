// From outside a shadow root, a page cannot see that a field has the focus, and would act on its own shortcuts.

/** The letters that select, copy, paste, cut, undo and redo with Ctrl or Command. */
const EDITING_LETTERS = /^[acvxyz]$/i;
const NOT_FOR_FIELDS = /^(Tab|Escape|F\d+)$/;

/** Whether a control does something with a key. */
function uses(control: Element, { key, ctrlKey, metaKey, altKey, isComposing }: KeyboardEvent): boolean {
  if (!control.matches('input,textarea,select')) return control.matches('button,a') && (key === 'Enter' || key === ' ');
  // AltGr types a character, and arrives as Ctrl with Alt.
  const isShortcut = (metaKey || (ctrlKey && !altKey)) && key.length === 1;
  return isComposing || (isShortcut ? EDITING_LETTERS.test(key) : !NOT_FOR_FIELDS.test(key));
}

/** Keeps from the page each key that a control uses, if `isOurs` says that the control's shadow host is Topcard's. */
export function keepFieldKeys(wrapper: HTMLElement, isOurs: (host: Element | undefined) => boolean): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    wrapper.addEventListener(type, (event) => {
      const control = event.composedPath()[0] as Element;
      if (isOurs((control.getRootNode() as Partial<ShadowRoot>).host) && uses(control, event)) event.stopPropagation();
    });
  }
}
