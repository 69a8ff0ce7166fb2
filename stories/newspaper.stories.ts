import page from './newspaper.html?raw';

export default {
  title: 'Newspaper',
  parameters: {
    controls: { disable: true },
    docs: {
      source: { code: page, language: 'html' },
      description: {
        component: 'A daily puzzle that turns at the paper’s own midnight, with no script of the page’s.',
      },
    },
  },
};

export const DailyPuzzle = { render: () => document.createRange().createContextualFragment(page) };
