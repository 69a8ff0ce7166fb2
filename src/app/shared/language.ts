// The language switch of a player's page: it remembers the choice, and offers a new visitor their browser's language.
import { html, render } from 'lit';
import { browserStore } from '~/storage/browser';
import { StoredRecord } from '~/storage/record';

const choice = new StoredRecord<{ readonly language: string }>(browserStore(), 'topcard:language', {
  read: ({ language }) => typeof language === 'string' && { language },
});
const links = [...document.querySelectorAll<HTMLAnchorElement>('#languages a')];
const pageLanguage = document.documentElement.lang;

const linkFor = (tag = ''): HTMLAnchorElement | undefined =>
  links.find(({ hreflang }) => hreflang === tag.toLowerCase().split('-')[0]);

/** Points a link at the same deal and the same place on the page. */
function aim(link: HTMLAnchorElement): string {
  link.search = location.search;
  link.hash = location.hash;
  return link.href;
}

/** The second button opens the link's menu, which chooses nothing yet. */
function onChoose({ currentTarget, button }: MouseEvent): void {
  const link = currentTarget as HTMLAnchorElement;
  aim(link);
  if (button !== 2) choice.set({ language: link.hreflang });
}

/** The offer is worded in the language that it offers. Declining it chooses the page's own. */
function offer({ href, hreflang, dataset }: HTMLAnchorElement): void {
  const bar = Object.assign(document.createElement('div'), { className: 'offer', lang: hreflang, dir: 'auto' });
  const decline = (): void => {
    choice.set({ language: pageLanguage });
    bar.remove();
    document.body.classList.remove('has-offer');
    document.querySelector<HTMLElement>('#languages summary')!.focus();
  };
  render(
    html`<a href=${href} hreflang=${hreflang} @click=${onChoose} @auxclick=${onChoose}>${dataset.offer}</a>
      <button @click=${decline}>${dataset.decline}</button>`,
    bar,
  );
  document.querySelector('.site-header')!.prepend(bar);
  document.body.classList.add('has-offer');
}

/**
 * Calls `start`, unless the player has chosen another language and the page is leaving for it. Only an English page
 * leaves, because its address names no language. A link into `es/` always opens in Spanish.
 */
export function inChosenLanguage(start: () => void): void {
  const chosen = linkFor(choice.get()?.language);
  if (chosen && chosen.hreflang !== 'en' && pageLanguage === 'en') return location.replace(aim(chosen));

  for (const link of links) link.onclick = link.onauxclick = onChoose;
  document.querySelector('#languages')!.addEventListener('toggle', () => links.forEach(aim));
  const preferred = navigator.languages.map((tag) => linkFor(tag)).find(Boolean);
  if (!chosen && preferred && preferred.hreflang !== pageLanguage) offer(preferred);
  start();
}
