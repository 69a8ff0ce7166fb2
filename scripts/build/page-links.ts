// The tags that tell search engines and chat programs about a page: its other languages, and its Open Graph card.
import { WORDS } from '../../src/app/words/index.ts';
import { LANGUAGES, linkFrom, pageAt, pathIn } from './page-paths.ts';

/** The pages that have a picture of their own in `src/app/public`. The others use `preview.png`. */
const PICTURES: Readonly<Record<string, string>> = {
  'card-ladder.html': 'preview-card-ladder.png',
  'stack-pops.html': 'preview-stack-pops.png',
};

/** Reads `SITE_URL` as the address of a folder. It may be written without `https://` or the closing slash. */
export function readSiteUrl(value = ''): URL | undefined {
  const typed = value.trim();
  if (!typed) return undefined;
  const address = typed.includes('://') ? typed : `https://${typed}`;
  if (typed.startsWith('/') || !/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error(`SITE_URL is “${typed}”. Use the site's web address, such as https://example.com/puzzles/.`);
  const { origin, pathname } = new URL(address);
  return new URL(origin + pathname.replace(/\/*(index\.html)?$/, '/'));
}

/**
 * The tags for a finished page, which repeat its own title and description. There is no `og:url`, because it would
 * replace a shared link to one deal with the bare page.
 */
export function describingTags(html: string, path: string, site: URL | undefined): string {
  const page = pageAt(path);
  const { language, header } = WORDS[page.language]!;
  const address = (to: string): string => (site ? new URL(to, site).href : linkFrom(page, to));
  const alternate = (hreflang: string, to: string): string =>
    `<link rel="alternate" hreflang="${hreflang}" href="${address(to)}" />`;
  const alternates = page.isTranslated
    ? [...LANGUAGES.map((other) => alternate(other, pathIn(other, page.name))), alternate('x-default', page.name)]
    : [];

  const card = {
    type: 'website',
    site_name: 'Topcard',
    locale: language.locale,
    title: /<title>([^<]*)/.exec(html)?.[1]?.trim().replaceAll('"', '&quot;'),
    description: /<meta\s+name="description"\s+content="([^"]*)"/.exec(html)?.[1],
    ...(site && {
      image: address(PICTURES[page.name] ?? 'preview.png'),
      'image:width': '1200',
      'image:height': '630',
      'image:alt': header.picture,
    }),
  };
  return [
    ...alternates,
    ...Object.entries(card).flatMap(([name, value]) =>
      value ? `<meta property="og:${name}" content="${value}" />` : [],
    ),
    `<meta name="twitter:card" content="${site ? 'summary_large_image' : 'summary'}" />`,
  ].join('\n');
}
