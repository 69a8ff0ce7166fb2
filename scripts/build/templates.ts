import { Features, transform } from 'lightningcss';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { CSS_TARGETS } from '../browsers.ts';
import { nodesOf } from './syntax.ts';

/** Lightning CSS closes whatever is open where its text ends. This rule, put last, stays last only if nothing is. */
const END_MARK = '@media end{.end{top:0}}';

/**
 * The targets keep the fallbacks that an old browser needs. Nothing is rewritten for them, because the ES modules
 * carry the sheets as written, and a script must look the same.
 */
const AS_WRITTEN = {
  minify: true,
  targets: CSS_TARGETS,
  exclude: Object.values<number>(Features).reduce((all, one) => all | one),
};

/** Minifies whole rules, and throws on anything less: half a rule would come out as something else. */
function minifyCss(text: string, filename: string): string {
  const options = { ...AS_WRITTEN, filename, code: Buffer.from(text + END_MARK) };
  const { code, warnings } = transform(options);
  if (warnings[0]) throw new Error(warnings[0].message);
  const [rules = '', rest] = code.toString().split(END_MARK);
  if (rest !== '') throw new Error('A rule is left open.');
  const flat = transform({ ...options, exclude: options.exclude & ~Features.Nesting });
  if (flat.code.toString() !== code.toString()) throw new Error('The oldest supported browsers read no nested rule.');
  return rules;
}

/** Drops the line breaks and indents round tags. One beside a word becomes a space, and a space within a line stays. */
const minifyMarkup = (text: string) =>
  text.replace(/(?<=^|>)\s*\n\s*(?=<)|(?<=>)\s*\n\s*$|\s*\n\s*(?=\/?>)/g, '').replace(/\s*\n\s*/g, ' ');

/** Elements in which a line break counts. */
const KEEPS_LINES = /<(pre|textarea|script|style)\b/;

const asTemplateText = (text: string) => text.replace(/\\|`|\$\{/g, '\\$&');

/** The minified text of each piece of a template: those before, between and after its `${…}`. */
function minifyPieces(tag: string, pieces: string[], id: string): string[] {
  if (tag === 'html') return pieces.some((piece) => KEEPS_LINES.test(piece)) ? pieces : pieces.map(minifyMarkup);
  try {
    return pieces.map((piece) => minifyCss(piece, id));
  } catch (cause) {
    const advice = 'It must be valid CSS, with any ${…} between whole rules; pass a value as a custom property.';
    throw new Error(`A css template in ${id} cannot be minified. ${advice} (${(cause as Error).message})`, { cause });
  }
}

/** A Vite plugin that minifies the text of Lit's `css` and `html` templates, which a JavaScript minifier must leave alone. */
export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id) || !/\b(css|html)`/.test(code)) return null;
    const edited = new MagicString(code);
    for (const node of nodesOf(this.parse(code))) {
      if (node.type !== 'TaggedTemplateExpression') continue;
      const { tag, quasi } = node;
      if (tag.type !== 'Identifier' || !['css', 'html'].includes(tag.name)) continue;
      const pieces = quasi.quasis.map(({ value }) => value.cooked!);
      const texts = minifyPieces(tag.name, pieces, id);
      for (const [index, { start, value }] of quasi.quasis.entries()) {
        const from = code.indexOf(value.raw, start);
        if (value.raw) edited.update(from, from + value.raw.length, asTemplateText(texts[index]!));
      }
    }
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
  },
});
