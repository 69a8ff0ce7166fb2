import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/entries/topcard.ts';
import '../src/themes.css';
import './keep-args.ts';

import.meta.glob('../src/locales/{??,???,*-*}.ts', { eager: true });
setCustomElementsManifest(manifest);
document.body.style.fontFamily = 'system-ui, sans-serif';

export default { tags: ['autodocs'], parameters: { controls: { expanded: true } } };
