import { createElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { hydrate, mount } from 'svelte';
import { createApp, createSSRApp } from 'vue';
import SvelteApp from './App.svelte';
import VueApp from './App.vue';
import { found } from './imports.ts';
import { Hydrated, Rendered } from './react.tsx';

const target = document.querySelector('main');
const starters = {
  react: () => createRoot(target).render(createElement(Rendered)),
  'react hydrated': () => hydrateRoot(target, createElement(Hydrated)),
  vue: () => createApp(VueApp).mount(target),
  'vue hydrated': () => createSSRApp(VueApp).mount(target),
  svelte: () => mount(SvelteApp, { target }),
  'svelte hydrated': () => hydrate(SvelteApp, { target }),
};
starters[decodeURIComponent(location.hash.slice(1))]();
window.found = found;
