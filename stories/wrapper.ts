// What the stories of the tags round a game share.
import type { Meta } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { type Args, declarationOf, PAGE_CONTROLS, settingControls } from './elements.ts';

/** `fill` puts the games inside. */
export function metaFor(tag: string, fill: (wrapper: HTMLElement, args: Args) => unknown): Meta<Args> {
  const settings = settingControls(tag);
  const attributes = Object.keys(settings);
  const { events } = declarationOf(tag);
  return {
    args: Object.fromEntries(attributes.map((name) => [name, ''])),
    argTypes: { ...settings, ...PAGE_CONTROLS },
    render(args) {
      const wrapper = document.createElement(tag);
      for (const name of attributes) if (args[name]) wrapper.setAttribute(name, args[name]);
      for (const { name } of events)
        wrapper.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
      Object.assign(wrapper, { lang: args.lang ?? 'en', dir: args.lang === 'ar' ? 'rtl' : 'ltr' });
      wrapper.style.colorScheme = args.scheme ?? '';
      fill(wrapper, args);
      return wrapper;
    },
  };
}
