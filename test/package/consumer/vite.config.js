import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => ['card-ladder', 'stack-pops', 'topcard-settings'].includes(tag);

export default {
  plugins: [svelte({ configFile: false }), vue({ template: { compilerOptions: { isCustomElement } } })],
  build: { minify: false, rollupOptions: { input: 'client.js', output: { entryFileNames: '[name].js' } } },
};
