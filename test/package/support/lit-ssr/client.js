import './support.js';
import { hydrate } from '@lit-labs/ssr-client';
import { page } from './page.js';

window.ended = [];
hydrate(
  page(({ detail }) => window.ended.push(detail.round.game)),
  document.querySelector('main'),
);
