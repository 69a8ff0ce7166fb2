// Fills in the template of a page. `<!-- part: name -->` becomes `src/app/parts/name.html`, `{{ home.title }}` becomes
// that text from the page's language, and `{{ helper argument }}` becomes the markup that the helper returns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { type IconName, ICONS } from '../../src/app/shared/icons.ts';
import { WORDS } from '../../src/app/words/index.ts';
import { ROOT } from '../run.js';
import { LANGUAGES, linkFrom, type Page, pageAt, pathIn } from './page-paths.ts';

const markdown = new MarkdownIt();
const { escapeHtml } = markdown.utils;

/** The header's links, by the name of their words. */
const NAVIGATION = {
  puzzles: 'index.html',
  results: 'results.html',
  builder: 'builder.html',
  teach: 'teach.html',
  manual: 'manual/index.html',
};

function lookUp<Value = string>({ language, path }: Page, key: string): Value {
  const found = key.split('.').reduce<unknown>((words, name) => Object(words)[name], WORDS[language]);
  if (found === undefined) throw new Error(`${path} asks for “${key}”, which is not among its words.`);
  return found as Value;
}

const text = (page: Page, key: string): string => escapeHtml(lookUp(page, key));
const link = (page: Page, name: string): string => linkFrom(page, pathIn(page.language, name));
const icon = (name: string): string =>
  `<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name as IconName]}"/></svg>`;
/** The words files indent their Markdown, which would otherwise be read as code. */
const fromMarkdown = (source: string): string => markdown.render(source.replace(/^ +/gm, ''));

function navigation(page: Page): string {
  const links = Object.entries(NAVIGATION).map(([word, name]) => {
    const isCurrent = name === page.name;
    const isInSection = name.includes('/') && page.name.startsWith(name.replace('index.html', ''));
    const current = isCurrent ? ' aria-current="page"' : isInSection ? ' aria-current="true"' : '';
    const language = pageAt(pathIn(page.language, name)).language;
    return `<a href="${link(page, name)}" hreflang="${language}"${current}>${text(page, `header.${word}`)}</a>`;
  });
  return links.join('');
}

/** Each link also carries the words with which the page offers that language to a new visitor. */
function languageSwitch(page: Page): string {
  if (!page.isTranslated) return '';
  const links = LANGUAGES.map((language) => {
    const other = pageAt(pathIn(language, page.name));
    const say = (word: string): string => text(other, `language.${word}`);
    const current = language === page.language ? ' aria-current="true"' : '';
    return `<a href="${linkFrom(page, other.path)}" hreflang="${language}" lang="${language}"${current}
      data-offer="${say('offer')}" data-decline="${say('decline')}">${say('name')}</a>`;
  });
  const [label, name] = [text(page, 'header.language'), text(page, 'language.name')];
  return `<details class="site-menu" id="languages">
    <summary aria-label="${label}: ${name}">${icon('globe')}<span>${name}</span></summary>
    <nav aria-label="${label}" translate="no">${links.join('')}</nav>
  </details>`;
}

const HELPERS: Readonly<Record<string, (page: Page, argument: string) => string>> = {
  link,
  navigation,
  languageSwitch,
  lang: ({ language }) => language,
  icon: (_, name) => icon(name),
  markdown: (page, key) => fromMarkdown(lookUp(page, key)),
  questions: (page, key) =>
    lookUp<string[][]>(page, key)
      .map(
        ([question, answer]) =>
          `<details><summary>${escapeHtml(question!)}</summary>${fromMarkdown(answer!)}</details>`,
      )
      .join(''),
  /** The words of the page's own scripts. */
  scriptWords: (page) =>
    `<script type="application/json" id="words">${JSON.stringify(lookUp(page, 'script')).replaceAll('<', '\\u003c')}</script>`,
  /** The words of the games, from the same file that other sites load. */
  gameWords: (page) =>
    page.language === 'en'
      ? ''
      : `<script defer vite-ignore src="${linkFrom(page, `locales/${page.language}.js`)}"></script>`,
};

const fill = (template: string, page: Page): string =>
  template.replace(/\{\{\s*([\w.]+)\s*(\S*)\s*\}\}/g, (_, name: string, argument: string) =>
    Object.hasOwn(HELPERS, name) ? HELPERS[name]!(page, argument) : text(page, name),
  );

/** One of `src/app/parts`, for the page at a path such as `manual/index.html`. */
export const renderPart = (name: string, path: string): string =>
  fill(readFileSync(join(ROOT, `src/app/parts/${name}.html`), 'utf8'), pageAt(path));

/** Only a player's page is a template itself. In any other, `{{` is ordinary text, as in an example of Vue. */
export function renderPage(html: string, path: string): string {
  const page = pageAt(path);
  return (page.isTranslated ? fill(html, page) : html).replace(/<!-- part: (\w+) -->/g, (_, name: string) =>
    renderPart(name, path),
  );
}
