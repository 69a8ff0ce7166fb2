// The HTML around a page of the manual, and around each of its examples.
import { TAGS } from '../../src/games.ts';
import { CONTENTS, PAGE_NAMES } from './contents.ts';
import { type Doc, escapeHtml, type Example } from './markdown.ts';

const LABELS: Readonly<Record<string, string>> = Object.assign({}, ...Object.values(CONTENTS));

function menu(current: string, { sections }: Doc): string {
  const parts = sections.map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`).join('');
  const item = ([name, label]: [string, string]): string =>
    name === current
      ? `<li><a href="${name}.html" aria-current="page">${escapeHtml(label)}</a>${parts && `<ul>${parts}</ul>`}</li>`
      : `<li><a href="${name}.html">${escapeHtml(label)}</a></li>`;
  return Object.entries(CONTENTS)
    .map(([title, pages]) => `<p>${title}</p><ul>${Object.entries(pages).map(item).join('')}</ul>`)
    .join('');
}

export function manualPage(name: string, doc: Doc): string {
  const next = PAGE_NAMES[PAGE_NAMES.indexOf(name) + 1];
  return `<!doctype html>
<html lang="en">
  <head>
    {% include 'parts/head.njk' %}
    <title>${escapeHtml(doc.title)} – Topcard manual</title>
    <meta name="description" content="${doc.summary}" />
    <link rel="stylesheet" href="/manual/manual.css" />
    <script type="module" src="/manual/main.ts"></script>
  </head>
  <body>
    <a class="skip" href="#text">Skip to the text</a>
    {% include 'parts/header.njk' %}
    <div class="manual">
      <nav class="contents beside" aria-label="Manual">${menu(name, doc)}</nav>
      <details class="above"><summary>Contents</summary><nav class="contents" aria-label="Manual">${menu(name, doc)}</nav></details>
      <main id="text">
        {% raw %}${doc.html}{% endraw %}
        ${next ? `<a class="button next" href="${next}.html">Next: ${escapeHtml(LABELS[next]!)}</a>` : ''}
      </main>
    </div>
  </body>
</html>
`;
}

/** An example is a page of its own, so that its scripts and styles reach nothing else. Its links start at the site's root. */
export const examplePage = ({ title, code }: Example): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'self' 'unsafe-inline'; img-src 'self' data:" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <meta name="robots" content="noindex" />
    <base href="../../" />
    <title>${escapeHtml(title)}</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="themes.css" />
    <style>
      body { display: grid; gap: 0.75rem; justify-items: center; margin: 0; font-family: system-ui, sans-serif; }
      :where(${TAGS.join(', ')}, topcard-daily, topcard-lesson) { width: 100%; }
      button { min-height: 44px; padding-inline: 1em; font: inherit; }
      p { margin: 0; }
    </style>
    <script src="manual/example.js"></script>
    ${code.includes('src="topcard.js"') ? '' : '<script src="topcard.js"></script>'}
  </head>
  <body>
${code}
  </body>
</html>
`;
