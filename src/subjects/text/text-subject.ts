import type { Vector } from '../../media/vector.js';
import { textVector } from './text-vector.js';
import type { Scope } from '../../core/scope.js';

/** Plans again when the font changes. No event says so, but an unseen copy of the text changes size when it does. */
function watchFont({ invalidate }: Scope, element: Element, text: string, signal: AbortSignal): void {
  const { ownerDocument } = element;
  const copy = Object.assign(ownerDocument.createElement('p'), { textContent: text });
  copy.style.cssText = 'position:absolute;top:0;left:0;margin:0;visibility:hidden;white-space:pre';
  const observer = new ResizeObserver(invalidate);
  observer.observe(element.shadowRoot!.appendChild(copy));
  ownerDocument.fonts.addEventListener('loadingdone', invalidate, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    copy.remove();
  });
}

/** Text in the tag's own CSS font. `undefined` while its web fonts load. */
export function useText(scope: Scope, text: string, element: Element): Vector | undefined {
  const { ownerDocument } = element;
  scope.own(['font', element, text], (signal) => watchFont(scope, element, text, signal));
  const style = getComputedStyle(element);
  // A style sheet that arrives later can bring a face of this family.
  const faces = [...ownerDocument.fonts].filter(({ family }) => style.fontFamily.includes(family.replace(/["']/g, '')));
  const key = [ownerDocument, faces.length, style.font, text];
  return scope.use(['text', key], () => textVector(text, style, ownerDocument));
}
