import page from './newspaper.html?raw';

export default {
  title: 'Newspaper',
  parameters: {
    controls: { disable: true },
    docs: {
      source: { code: page, language: 'html' },
      description: {
        component: 'The daily deal, one attempt, a result panel of its own, and the round resumed after a reload.',
      },
    },
  },
};

// A contextual fragment, unlike `innerHTML`, runs the page's script.
const render = () => document.createRange().createContextualFragment(page);

export const DailyPuzzle = { render };
