// Hands a text or a file to the visitor.
import { copy } from '~/browser/share';

/** Copies a field's text and says so. Where the clipboard is refused, the text is left selected. */
export async function copyField(field: HTMLTextAreaElement, status: Element): Promise<void> {
  const isCopied = (await copy(field.value)) === 'copied';
  status.textContent = isCopied ? 'Copied.' : 'The text is selected, ready to copy.';
  if (isCopied) return;
  field.focus();
  field.select();
}

export function download(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}
