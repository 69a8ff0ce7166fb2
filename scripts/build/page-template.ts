// Renders the site's pages, which are Nunjucks templates. A template reads the words of its page's language by name, as
// in `{{ home.title }}`, and a name that has no words stops the build.
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import nunjucks from 'nunjucks';
import { ICONS } from '../../src/app/shared/icons.ts';
import { WORDS } from '../../src/app/words/index.ts';
import { GAMES } from '../../src/games.ts';
import { ROOT } from '../run.js';
import { linkFrom, pageAt, pathIn } from './page-paths.ts';
import { wordsScript } from './page-words.ts';

const markdown = new MarkdownIt();
const loader = new nunjucks.FileSystemLoader(join(ROOT, 'src/app'), { noCache: true });
const templates = new nunjucks.Environment(loader, { throwOnUndefined: true })
  .addGlobal('GAMES', GAMES)
  .addGlobal('ICONS', ICONS)
  .addGlobal('WORDS', WORDS)
  // The words files indent their Markdown, which would otherwise be read as code.
  .addFilter('markdown', (text: string) => new nunjucks.runtime.SafeString(markdown.render(text.replace(/^ +/gm, ''))));

/** Renders a template as the page at a path, such as `es/results.html`. */
export function renderPage(template: string, path: string): string {
  const page = pageAt(path);
  return templates.renderString(template, {
    ...WORDS[page.language],
    page,
    wordsPath: wordsScript(page.language).path,
    link: (name: string, language = page.language) => linkFrom(page, pathIn(language, name)),
    languageOf: (name: string) => pageAt(pathIn(page.language, name)).language,
  });
}
