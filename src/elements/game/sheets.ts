/** Marks a template as CSS, for editors and the minifier. Lit's tag would tie each sheet to the first document. */
export const css = ([text]: TemplateStringsArray): string => text!;

const sheetsByDocument = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/**
 * Styles a shadow root with sheets that every element in its document shares. A constructed sheet belongs
 * to one document, so an element that is moved into an iframe or a pop-up must be styled again.
 */
export function adoptSheets<Root extends ShadowRoot | null>(root: Root, styles: readonly string[]): Root {
  const view = root?.ownerDocument.defaultView;
  if (view) {
    const sheets = sheetsByDocument.get(view.document) ?? {};
    sheetsByDocument.set(view.document, sheets);
    root.adoptedStyleSheets = styles.map((text) => {
      if (!sheets[text]) (sheets[text] = new view.CSSStyleSheet()).replaceSync(text);
      return sheets[text];
    });
  }
  return root;
}
