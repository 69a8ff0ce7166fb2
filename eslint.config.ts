import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { configs as lit } from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { compat } from './scripts/lint/compat.ts';

export default defineConfig(
  globalIgnores(['.cache', 'dist', 'site', 'release', 'storybook-static', '**/node_modules']),
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { topcard: { rules: { compat } } },
    rules: {
      'topcard/compat': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // Lit calls a listener in a template with its element as `this`, and the engines' methods use no `this`.
      '@typescript-eslint/unbound-method': 'off',
      // A setting may be given as any value, and `String` is how it is read.
      '@typescript-eslint/no-base-to-string': 'off',
    },
  },
  { files: ['src/**', 'stories/**'], extends: [lit['flat/recommended']] },
  { files: ['**/*.{js,mjs,jsx}'], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**/*.browser.test.js', 'test/support/watch.js'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/{engine,progress}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance', 'localStorage'] },
  },
);
