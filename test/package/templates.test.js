import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseAst } from 'vite';
import { minifyTemplates } from '../../scripts/build/templates.ts';

const minified = (code) => minifyTemplates().transform.call({ parse: parseAst }, code, '/src/styles.ts').code;

test('container queries, strings and escapes mean the same once minified', () => {
  assert.equal(
    minified('css`@container (width < 30em) {\n  a { width: calc(2cqi + 1px); }\n}`'),
    'css`@container (width<30em){a{width:calc(2cqi + 1px)}}`',
  );
  assert.equal(minified('css`a::after { content: ", / \\`\\\\a"; }`'), 'css`a:after{content:", / \\`\\\\a "}`');
  assert.equal(minified('css`a { color: light-dark(red, tan); }`'), 'css`a{color:light-dark(red,tan)}`');
});

test('a sheet keeps its fallbacks for old browsers, and gains no rewriting that the ES modules lack', () => {
  for (const code of [
    'css`a{color:red;color:light-dark(red,tan)}`',
    'css`a:dir(rtl){top:0}`',
    'css`a{-webkit-user-select:none;user-select:none}`',
  ])
    assert.equal(minified(code), code);
});

test('a css template may take other sheets between its rules', () => {
  assert.equal(minified('css`a { top: 0; }\n ${sheet}\n b { top: 0; }`'), 'css`a{top:0}${sheet}b{top:0}`');
});

test('a css template that is not whole, valid rules stops the build, and names its file', () => {
  for (const text of [
    'a { top: ${top}px; }',
    'a { ${declarations} }',
    'a ${child} { top: 0; }',
    '@media print { ${sheet} }',
    'a { top: 0;',
    'a:hovr { top: 0; }',
    'color: red;',
    'a { & b { top: 0; } }',
  ])
    assert.throws(() => minified(`css\`${text}\``), /css template in \/src\/styles\.ts cannot be minified/, text);
});

test('markup loses its indents, but no space beside a word and no line of a <pre>', () => {
  assert.equal(
    minified('html`<p\n  id="a"\n>\n  <b>One</b>\n  of\n  <i>${x}</i>\n</p>`'),
    'html`<p id="a"><b>One</b> of <i>${x}</i></p>`',
  );
  assert.equal(minified('html`<pre>\n  a\n</pre>`'), 'html`<pre>\n  a\n</pre>`');
});
