// Hands a text or a file to the visitor.

/** Copies a field's text and says so. Where the clipboard is refused, the text is left selected. */
export async function copyField(
  field: HTMLTextAreaElement,
  status: Element,
  words = { copied: 'Copied.', selected: 'The text is selected, ready to copy.' },
): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = words.copied;
  } catch {
    field.focus();
    field.select();
    status.textContent = words.selected;
  }
}

export function download(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}
