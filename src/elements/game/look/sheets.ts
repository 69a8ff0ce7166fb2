import type { CSSResult } from 'lit';
import { registerProperties } from './properties.js';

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
