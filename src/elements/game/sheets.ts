import type { CSSResult } from 'lit';

/**
 * Styles a shadow root. A constructed sheet belongs to one document, so an element that is moved into
 * an iframe or a pop-up needs its own copies, which Lit's `static styles` would not make.
 */
export function adoptSheets<Root extends ShadowRoot | null>(root: Root, styles: readonly CSSResult[]): Root {
  const view = root?.ownerDocument.defaultView;
  if (view) {
    root.adoptedStyleSheets = styles.map((style) => {
      if (view === window) return style.styleSheet!;
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      return sheet;
    });
  }
  return root;
}
