// The one way to hand a text to the player: by a phone's share sheet, or by the clipboard.

/**
 * `shared` means that the share sheet has the text, and there is nothing to say. `refused` is a page that may use
 * neither the sheet nor the clipboard, such as a plain iframe, so the text must be shown to be copied by hand.
 */
export type Shared = 'shared' | 'copied' | 'refused';

/** Only a phone's share sheet is used. On a computer, people expect the text to be copied. */
export const hasShareSheet = (): boolean => 'share' in navigator && matchMedia('(pointer: coarse)').matches;

let isSheetOpen = false;

/** Offers a text in a phone's share sheet, or else copies it. While the sheet is open it does nothing, nor calls `onStart`. */
export async function share(text: string, onStart?: () => void): Promise<Shared> {
  if (isSheetOpen) return 'shared';
  onStart?.();
  if (!hasShareSheet()) return copy(text);
  isSheetOpen = true;
  try {
    await navigator.share?.({ text });
    return 'shared';
  } catch (error) {
    // Closing the sheet is no failure, and neither is a sheet that another script still has open.
    return /^(Abort|InvalidState)Error$/.test((error as Error).name) ? 'shared' : copy(text);
  } finally {
    isSheetOpen = false;
  }
}

export async function copy(text: string): Promise<'copied' | 'refused'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}
