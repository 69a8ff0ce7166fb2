import { nodesOf } from './syntax.js';

/**
 * The parts of Lit's base classes that serve reactive properties and `static styles`. The elements use
 * neither (their settings cannot wait for an update, and their sheets follow them between documents),
 * but a bundler never drops a method. The short names are from Lit's production build.
 */
const UNUSED = {
  '@lit/reactive-element/reactive-element.js': [
    ...['addInitializer', 'observedAttributes', 'finalize', 'finalizeStyles', 'createRenderRoot', 'removeController'],
    ...['createProperty', 'getPropertyDescriptor', 'getPropertyOptions', 'attributeChangedCallback'],
    ...['_$Ei', '_$Eu', '_$ET', '_$AK', 'C'],
  ],
  'lit-element/lit-element.js': ['createRenderRoot'],
};

/** A Vite plugin that leaves those methods out of the script-tag bundles. The ES modules use Lit whole. */
export const dropUnusedLit = () => ({
  name: 'drop-unused-lit',
  transform(code, id) {
    const names = Object.entries(UNUSED).find(([file]) => id.endsWith(`/node_modules/${file}`))?.[1];
    // Lit's own `css` tag is imported by its base class alone, and only probes the browser as it loads.
    if (id.endsWith('/@lit/reactive-element/css-tag.js')) return { code, map: null, moduleSideEffects: false };
    if (!names) return null;
    const methods = [...nodesOf(this.parse(code))].filter(
      ({ type, key }) => type === 'MethodDefinition' && names.includes(key.name),
    );
    if (methods.length !== names.length)
      this.error('Lit has changed: bring the list in scripts/build/unused-lit.js up to date.');
    for (const { start, end } of methods.reverse()) code = code.slice(0, start) + code.slice(end);
    return { code, map: null };
  },
});
