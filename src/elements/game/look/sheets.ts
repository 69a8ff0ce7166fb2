import type { CSSResult } from 'lit';

/** The private properties that many elements use, by their syntax. */
const TYPED = {
  '<color>':
    'page board ground text raised line wash card edge black red accent ok warning on-accent on-ok on-warning limit accent-fill ok-fill warning-fill',
  '<length>': 'width height step corner lead large span gap heading inner',
};

/**
 * An untyped custom property is inherited as text, so each card would work out the whole theme and geometry
 * again, which is most of the cost of a move. A typed one is worked out where it is set. Types belong to a
 * document, not to a shadow root. They also settle each colour under the page's colour scheme.
 */
function registerProperties(view: typeof window): void {
  for (const [syntax, names] of Object.entries(TYPED)) {
    const initialValue = syntax === '<color>' ? '#0000' : '0px';
    for (const name of names.split(' ')) {
      try {
        view.CSS.registerProperty({ name: `--_topcard-${name}`, syntax, inherits: true, initialValue });
      } catch {
        // Another copy of the script has done it, or the browser cannot.
      }
    }
  }
}

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/**
 * Styles a shadow root with sheets that every element in its document shares. Lit's own sheets belong to
 * the first document alone, and an element may be moved into an iframe or a pop-up.
 */
export function adoptSheets(root: ShadowRoot | null, styles: readonly CSSResult[]): void {
  const view = root?.ownerDocument.defaultView;
  if (!view) return;
  if (!sheetsByDocument.has(view.document)) registerProperties(view);
  const sheets = sheetsByDocument.get(view.document) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(view.document, sheets);
  root.adoptedStyleSheets = styles.map((style) => {
    const sheet = sheets.get(style) ?? new view.CSSStyleSheet();
    if (!sheets.has(style)) sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
    return sheet;
  });
}
