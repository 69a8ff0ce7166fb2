/// <reference types="vite/client" />
import sheet from '../../themes.css?raw';
import type { Values } from '../shared/address.js';

const propertiesIn = (rule: string): Values =>
  Object.fromEntries([...rule.matchAll(/(--[\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name!, value!] as const));

/** The custom properties of each theme, by its name. A snippet carries them, since its page has no such sheet. */
export const THEMES: Readonly<Record<string, Values>> = Object.fromEntries(
  [...sheet.matchAll(/\.theme-(\w+)\s*\{([^}]*)\}/g)].map(([, name, rule]) => [name!, propertiesIn(rule!)] as const),
);
