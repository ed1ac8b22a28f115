import type { Layout } from '../core/layout.js';

/**
 * Keeps the child or the text that is the subject in the page. It shows until the picture is drawn and wherever that
 * fails, and screen readers always find it. Returns the rules for the tag's shadow root.
 */
export function arrangeFallback({ child, text, width, aspect }: Layout, box: HTMLElement, drawn: boolean): string {
  const hide = drawn ? 'opacity:0!important' : '';
  const caption = box.querySelector('span');
  if (text) {
    // Writing the same text again could have a screen reader speak it again.
    if (caption?.textContent !== text) (caption ?? box.appendChild(document.createElement('span'))).textContent = text;
    // Text has the height of its line, so aligning the bottoms puts it on the baseline of the words around it.
    return `:host{vertical-align:bottom}span{position:absolute;inset:0;overflow:hidden;white-space:pre-line;${hide}}`;
  }
  caption?.remove();
  if (!child?.parentElement) return '';
  const nth = [...child.parentElement.children].indexOf(child) + 1;
  // Without size containment the box is as wide as its child, as it was before the script loaded.
  return `:host{min-height:0;${width ? '' : 'contain:layout;'}${aspect ? '' : 'aspect-ratio:auto'}}
::slotted(:nth-child(${nth})){display:block;max-width:100%;max-height:100%;object-fit:contain;${hide}}`;
}
