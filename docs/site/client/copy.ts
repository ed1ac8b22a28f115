// What an example gives when it is copied: the same picture in any page.
import { BACKDROPS } from '../../editor/markup.js';
import { withMediaAt } from '../media-paths.js';
import { copyText } from './clipboard.js';
import { SITE } from './site-root.js';

/** An example on a dark backdrop takes that backdrop along. */
function standingAlone(block: Element): string {
  const source = withMediaAt(block.querySelector('code')!.textContent, SITE);
  if (!block.hasAttribute('data-dark')) return source;
  const { background, color } = BACKDROPS.dark;
  const style = `padding: 24px; background: ${background}; color: ${color}; color-scheme: dark`;
  return `<div style="${style}">\n${source.replace(/^(?=.)/gm, '  ')}\n</div>`;
}

export function enableCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
    const block = button.closest('.code')!;
    const refusal = Object.assign(document.createElement('p'), { className: 'refusal', role: 'alert' });
    button.addEventListener('click', () =>
      copyText(button, standingAlone(block)).then(
        () => refusal.remove(),
        ({ message }: Error) => block.append(Object.assign(refusal, { textContent: message })),
      ),
    );
    block.addEventListener('copy', (event) => {
      (event as ClipboardEvent).clipboardData!.setData('text/plain', withMediaAt(`${getSelection()}`, SITE));
      event.preventDefault();
    });
  }
}
