/// <reference types="vite/client" />
// What every page of the app does, apart from the iframe's.

if (import.meta.env.PROD) {
  // A browser that refuses the worker, as in a private window, still plays; it just needs the network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register('sw.js'))
    .catch(() => {});
}

// Many hosts serve `results.html` as `results`.
const pageAt = ({ pathname }: Pick<URL, 'pathname'>): string => pathname.replace(/\.html$/, '');

for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
  if (pageAt(link) === pageAt(location)) link.setAttribute('aria-current', 'page');
}

/** Copies a field's text and says so. Where the clipboard is refused, the text is left selected. */
export async function copyField(field: HTMLTextAreaElement, status: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = 'Copied.';
  } catch {
    field.focus();
    field.select();
    status.textContent = 'The text is selected, ready to copy.';
  }
}

export function download(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}
