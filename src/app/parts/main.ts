/// <reference types="vite/client" />
// The script of every page that has the site's header.

if (import.meta.env.PROD) {
  // The worker lies at the site's root, beside the manifest, however deep this page is.
  const root = document.querySelector<HTMLLinkElement>('link[rel=manifest]')?.href;
  // A browser that refuses the worker, as in a private window, still plays; it just needs the network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register(new URL('sw.js', root)))
    .catch(() => {});
}

// The header's menus are disclosures, which do not close by themselves.
for (const menu of document.querySelectorAll<HTMLDetailsElement>('.site-menu')) {
  for (const type of ['pointerdown', 'focusin'])
    addEventListener(type, (event) => (menu.open &&= event.composedPath().includes(menu)), { capture: true });
  addEventListener('pagehide', () => (menu.open = false));
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')!.focus();
  });
}
