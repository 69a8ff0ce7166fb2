import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { render } from 'svelte/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import SvelteApp from './App.svelte';
import VueApp from './App.vue';
import { found } from './imports.ts';
import { Hydrated } from './react.tsx';

const markup = {
  react: renderToString(createElement(Hydrated)),
  vue: await renderVue(createSSRApp(VueApp)),
  svelte: render(SvelteApp).body,
};
console.log(JSON.stringify({ found, markup }));
