const SHOW_TICK_MS = 1500;

/** Copies text, and shows a tick on the button that asked. It rejects with a message for the user. */
export async function copyText({ classList }: HTMLElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Error('The browser refused the clipboard. Select the text and copy it by hand.');
  }
  classList.add('copied');
  setTimeout(() => classList.remove('copied'), SHOW_TICK_MS);
}
