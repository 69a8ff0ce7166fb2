import { TAGS } from '../../src/games.ts';

/** The manual's menu: its sections, and each page by its name on the site, without `.html`. */
export const CONTENTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Start: {
    index: 'Getting started',
    embedding: 'Add it to a page',
    'run-a-daily': 'Run a daily puzzle',
    frameworks: 'npm and frameworks',
    wordpress: 'WordPress',
  },
  Tags: {
    ...Object.fromEntries(TAGS.map((tag) => [tag, `<${tag}>`])),
    daily: '<topcard-daily>',
    lessons: '<topcard-lesson>',
    'topcard-settings': '<topcard-settings>',
  },
  Guides: {
    settings: 'Scripting a game',
    theming: 'Theming',
    languages: 'Languages',
    accessibility: 'Accessibility',
    teachers: 'For teachers',
    'course-systems': 'Course systems',
    app: 'Hosting the site',
  },
  Reference: {
    engine: 'The engine',
    errors: 'Errors and limits',
    messages: 'Messages',
    troubleshooting: 'Troubleshooting',
    spellings: 'Tolerated spellings',
    formats: 'Stored formats',
    performance: 'Performance',
    changelog: 'Changelog',
  },
  Contributing: {
    architecture: 'Architecture',
    contributing: 'Commands and releases',
  },
};

export const PAGE_NAMES = Object.values(CONTENTS).flatMap(Object.keys);

/** These pages lie at the root of the repository, where people look for them. */
const AT_ROOT = ['changelog', 'contributing'];

/** A page's Markdown file, from the root of the repository. */
export const fileOf = (name: string): string =>
  AT_ROOT.includes(name) ? `${name.toUpperCase()}.md` : `docs/${name}.md`;
