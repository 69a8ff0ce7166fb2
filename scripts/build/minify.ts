import { minify } from 'terser';

/** Minifies a script to pure ASCII, so that it reads the same whatever encoding a page or its server declares. */
export async function minifyScript(script: string): Promise<string> {
  const { code = '' } = await minify(script, {
    ecma: 2022,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false },
  });
  // Terser leaves tagged templates as they are; `html` and `css` both read the escapes.
  return code.replace(/[^\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
