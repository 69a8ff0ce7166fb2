import remapping from '@jridgewell/remapping';
import MagicString from 'magic-string';
import { minify } from 'terser';

export interface Script {
  readonly code: string;
  /** Its source map, as JSON. */
  readonly map: string;
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Minifies a script and puts it between two texts. The result is pure ASCII, so that it reads the same whatever
 * encoding a page or its server declares.
 */
export async function minifyScript(script: Script, before: string, after: string): Promise<Script> {
  const { code = '', map = script.map } = await minify(script.code, {
    ecma: 2022,
    // Vite has already shortened the names and ordered the comparisons, in a way that gzip does better with.
    compress: { passes: 2, lhs_constants: false },
    mangle: false,
    format: { ascii_only: true, comments: false },
    sourceMap: { content: script.map, includeSources: true },
  });
  // Terser leaves tagged templates as they are; `html` and `css` both read the escapes.
  const finished = new MagicString(code)
    .replace(/[^\n -~]/g, escaped)
    .prepend(before)
    .append(after);
  const maps = [finished.generateMap({ hires: 'boundary' }).toString(), String(map)];
  return { code: finished.toString(), map: remapping(maps, () => null).toString() };
}
