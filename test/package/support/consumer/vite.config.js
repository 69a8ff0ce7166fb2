import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const tags = ['card-ladder', 'stack-pops', 'topcard-daily', 'topcard-lesson', 'topcard-settings'];
const isCustomElement = (tag) => tags.includes(tag);

export default {
  plugins: [svelte({ configFile: false }), vue({ template: { compilerOptions: { isCustomElement } } })],
  build: { minify: false, rollupOptions: { input: 'client.js', output: { entryFileNames: '[name].js' } } },
};
