// The language switch of a player's page: it remembers the choice, and offers a new visitor their browser's language.
import { html, render } from 'lit';
import { StoredRecord } from '~/storage/record';
import type { Store } from '~/storage/store';

/** Points a link at the same deal and the same place on the page. */
function aim(link: HTMLAnchorElement): string {
  link.search = location.search;
  link.hash = location.hash;
  return link.href;
}

/** The offer is worded in the language that it offers. Declining it chooses the page's own. */
function offer({ href, hreflang, dataset, onclick }: HTMLAnchorElement, onDecline: () => void): void {
  const bar = Object.assign(document.createElement('div'), { className: 'offer', lang: hreflang, dir: 'auto' });
  const decline = (): void => {
    onDecline();
    bar.remove();
    document.body.classList.remove('has-offer');
    document.querySelector<HTMLElement>('#languages summary')!.focus();
  };
  render(
    html`<a href=${href} hreflang=${hreflang} @click=${onclick} @auxclick=${onclick}>${dataset.offer}</a>
      <button @click=${decline}>${dataset.decline}</button>`,
    bar,
  );
  document.querySelector('.site-bar')!.after(bar);
  document.body.classList.add('has-offer');
}

/**
 * Sets up the switch. Returns false if the player has chosen another language and the page is leaving for it. Only an
 * English page leaves, because its address names no language. A link into `es/` always opens in Spanish.
 */
export function staysInLanguage(store: Store): boolean {
  const choice = new StoredRecord<{ readonly language: string }>(store, 'topcard:language', {
    read: ({ language }) => typeof language === 'string' && { language },
  });
  const pageLanguage = document.documentElement.lang;
  const links = [...document.querySelectorAll<HTMLAnchorElement>('#languages a')];
  const linkFor = (tag = ''): HTMLAnchorElement | undefined =>
    links.find(({ hreflang }) => hreflang === tag.toLowerCase().split('-')[0]);

  const chosen = linkFor(choice.get()?.language);
  if (chosen && chosen.hreflang !== 'en' && pageLanguage === 'en') {
    location.replace(aim(chosen));
    return false;
  }
  /** The second button opens the link's menu, which chooses nothing yet. */
  const onChoose = ({ currentTarget, button }: MouseEvent): void => {
    const link = currentTarget as HTMLAnchorElement;
    aim(link);
    if (button !== 2) choice.set({ language: link.hreflang });
  };
  for (const link of links) link.onclick = link.onauxclick = onChoose;
  document.querySelector('#languages')!.addEventListener('toggle', () => links.forEach(aim));
  const preferred = navigator.languages.map((tag) => linkFor(tag)).find(Boolean);
  if (!chosen && preferred && preferred.hreflang !== pageLanguage)
    offer(preferred, () => choice.set({ language: pageLanguage }));
  return true;
}
