// Turns one page of `docs/` into HTML, and finds the examples in it that can run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import hljs from 'highlight.js';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { TAGS, WRAPPERS } from '../../src/games.ts';
import { DOWNLOADS } from '../downloads/index.ts';
import { ROOT } from '../run.js';
import { fileOf } from './contents.ts';

const TOPCARD_TAG = new RegExp(`<(${[...TAGS, ...WRAPPERS.map((name) => `topcard-${name}`)].join('|')})[\\s>]`);
/** The highlighter knows these languages by other names. */
const LANGUAGE_ALIASES: Readonly<Record<string, string>> = { vue: 'html', svelte: 'html' };

export interface Heading {
  readonly id: string;
  readonly text: string;
}

export interface Example {
  /** Relative to the manual's folder. */
  readonly path: string;
  readonly title: string;
  readonly code: string;
}

export interface Doc {
  readonly title: string;
  readonly summary: string;
  readonly sections: readonly Heading[];
  readonly examples: readonly Example[];
  readonly html: string;
}

/** The same ids as Git hosts give, so that one link works in the repository and on the site. */
export const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

export const { escapeHtml } = new MarkdownIt().utils;

function highlight(code: string, name: string): string {
  const language = LANGUAGE_ALIASES[name] ?? name;
  return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
}

export function readDoc(name: string): Doc {
  const headings: (Heading & { readonly tag: string })[] = [];
  const examples: Example[] = [];
  let columns: string[] = [];
  const markdown = new MarkdownIt().use(anchor, {
    slugify: slugOf,
    callback: ({ tag }, { slug, title }) => void headings.push({ tag, id: slug, text: title }),
  });
  const { rules } = markdown.renderer;

  // What scrolls sideways must be reachable by keyboard too.
  rules.table_open = (tokens, index) => {
    const head = tokens.slice(
      index,
      tokens.findIndex(({ type }, at) => at > index && type === 'thead_close'),
    );
    columns = head.filter(({ type }) => type === 'inline').map(({ content }) => content.replaceAll('`', ''));
    return '<div class="scroller" tabindex="0"><table>';
  };
  rules.table_close = () => '</table></div>';
  // On a phone, a row's cells stand one above another, and each shows the name of its column.
  rules.td_open = (tokens, index) => {
    const row = tokens.slice(
      tokens.findLastIndex(({ type }, at) => at < index && type === 'tr_open'),
      index,
    );
    return `<td data-column="${escapeHtml(columns[row.filter(({ type }) => type === 'td_open').length]!)}">`;
  };
  rules.link_open = (tokens, index, options, _, renderer) => {
    const link = tokens[index]!;
    const toPage = (_: string, name: string) => `${name.toLowerCase()}.html`;
    link.attrSet('href', String(link.attrGet('href')).replace(/^(?:\.\.\/|docs\/)?([\w-]+)\.md/, toPage));
    return renderer.renderToken(tokens, index, options);
  };
  // The zips exist only on the site, so the Markdown names them and the site makes each name a link.
  rules.code_inline = (tokens, index) => {
    const { content, level } = tokens[index]!;
    const code = `<code>${escapeHtml(content)}</code>`;
    return DOWNLOADS.has(content) && level === 0 ? `<a href="../${content}" download>${code}</a>` : code;
  };
  rules.fence = (tokens, index) => {
    const { info, content: code } = tokens[index]!;
    const listing = `<pre tabindex="0"><code>${highlight(code, info)}</code></pre>`;
    if (info !== 'html' || !TOPCARD_TAG.test(code)) return listing;
    const heading = headings[tokens.slice(0, index).filter(({ type }) => type === 'heading_open').length - 1]!;
    const number = examples.length + 1;
    const example = { path: `examples/${name}-${number}.html`, title: `Example ${number}: ${heading.text}`, code };
    examples.push(example);
    const title = escapeHtml(example.title);
    const frame = `<iframe src="${example.path}" title="${title}" loading="lazy"></iframe>`;
    const reset = `<button type="button" class="reset" aria-label="Reset ${title}">Reset</button>`;
    return `<div class="example">${frame}${reset}${listing}</div>`;
  };

  // The comments that mark the generated tables are for the script that writes them.
  const source = readFileSync(join(ROOT, fileOf(name)), 'utf8').replace(/^<!--.*-->$/gm, '');
  const html = markdown.render(source);
  return {
    title: headings[0]!.text,
    summary: /<p>(.*?)<\/p>/s
      .exec(html)![1]!
      .replace(/<[^>]+>/g, '')
      .replace(/\s+/g, ' '),
    sections: headings.filter(({ tag }) => tag === 'h2'),
    examples,
    html,
  };
}
