import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});
const BELOW_ENGINE = '^(lit|@lit)|/(elements|app|locales)/';
const ENGINE_RULE = 'The engine knows no DOM, and one game never imports the other.';
const ELEMENTS_RULE = 'Imports run app → elements → engine; shared code knows no game, and no game another.';

export default defineConfig(
  globalIgnores(['dist', 'site', 'storybook-static', '**/node_modules']),
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  { files: ['src/**', 'stories/**'], extends: [lit.configs['flat/recommended']] },
  { files: ['src/**/*.ts'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  { files: ['**/*.{js,mjs,jsx}'], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },

  forbid(['src/engine/*.ts'], BELOW_ENGINE, ENGINE_RULE),
  forbid(['src/engine/ladder/**'], `${BELOW_ENGINE}|/pops/`, ENGINE_RULE),
  forbid(['src/engine/pops/**'], `${BELOW_ENGINE}|/ladder/`, ENGINE_RULE),
  {
    files: ['src/engine/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance', 'localStorage'] },
  },
  forbid(['src/elements/{game,settings}/**'], '/(app|ladder|pops|card-ladder|stack-pops)/', ELEMENTS_RULE),
  forbid(['src/elements/card-ladder/**'], '/(app|pops|stack-pops)/', ELEMENTS_RULE),
  forbid(['src/elements/stack-pops/**'], '/(app|ladder|card-ladder)/', ELEMENTS_RULE),
  forbid(
    ['src/app/**'],
    '\\.\\./(elements|engine|entries|locales)/',
    'The app imports only the package by its public names.',
  ),
);
