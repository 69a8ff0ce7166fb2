import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import { manifestText } from '../manifest.ts';
import { ROOT } from '../run.js';

const GENERATORS = {
  'vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'vscode.css-custom-data.json': getVsCodeCssCustomData,
  'web-types.json': getWebTypesData,
};

/** Writes the files from which VS Code and JetBrains' editors complete the tags, their settings and their CSS. */
export function buildEditorData(): void {
  const manifest = JSON.parse(manifestText());
  // A tag's description would otherwise give "undefined" as the default of every CSS property.
  const options = { hideCssPropertiesDocs: true };
  for (const [file, generate] of Object.entries(GENERATORS))
    writeFileSync(join(ROOT, 'dist', file), JSON.stringify(JSON.parse(generate(manifest, options))));
}
