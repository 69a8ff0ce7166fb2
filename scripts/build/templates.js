import { transform } from 'lightningcss';
import { nodesOf } from './syntax.js';

const minifyCss = (text, filename) =>
  transform({ filename, code: Buffer.from(text), minify: true })
    .code.toString()
    .replace(/, | [*/] /g, (mark) => mark.trim());

/** Drops the line breaks and indents of markup. A space that is written within one line stays. */
const minifyMarkup = (text) => text.replace(/\s*\n\s*(?=\/?>|<)|(?<=>)\s*\n\s*/g, '').replace(/\s*\n\s*/g, ' ');

/** A Vite plugin that minifies the text of Lit's `css` and `html` templates, which a JavaScript minifier must leave alone. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id) || !/\b(css|html)`/.test(code)) return null;
    const edits = [...nodesOf(this.parse(code))]
      .filter(({ type, tag }) => type === 'TaggedTemplateExpression' && ['css', 'html'].includes(tag.name))
      .flatMap(({ tag, quasi }) =>
        quasi.quasis.map(({ start, value: { raw } }) => ({
          start: code.indexOf(raw, start),
          length: raw.length,
          text: tag.name === 'css' ? minifyCss(raw, id) : minifyMarkup(raw),
        })),
      )
      .sort((one, other) => other.start - one.start);
    for (const { start, length, text } of edits) code = code.slice(0, start) + text + code.slice(start + length);
    return { code, map: null };
  },
});
