// What lies behind a tag: the part of a background tag round it that its box covers.
import { lineage } from '../core/lineage.js';
import type { Scope } from '../core/scope.js';
import type { Offscreen } from '../picture/offscreen.js';
import type { Backdrop } from './backdrop-crop.js';

export type { Backdrop };

interface MaybeTag extends HTMLElement {
  readonly definition?: { kind?: string };
  readonly subject?: string | null;
  requestUpdate?(): void;
}

/** The nearest background tag that is painted behind this one, as the page is rendered. */
export function backgroundBehind(tag: HTMLElement): HTMLElement | undefined {
  for (const around of lineage(tag).slice(1) as MaybeTag[]) {
    if (around.definition?.kind === 'background' && around.subject !== 'text') return around;
    // Its script may come later than this tag's.
    if (around.localName.includes('-') && around.matches(':not(:defined)'))
      void customElements.whenDefined(around.localName).then(() => (tag as MaybeTag).requestUpdate?.());
  }
}

/**
 * The part of `background` behind the box of the picture so far, for `LayerSetup.inputs`. GLSL reads it with
 * `softenedGlsl(name)`, and `useSoftened()` can blur it. `undefined` while it loads.
 */
export const useBackdrop = (
  scope: Scope,
  soFar: Offscreen,
  name: string,
  background: HTMLElement,
): Backdrop | undefined =>
  scope.use('backdrop code', () => import('./backdrop-crop.js'))?.useCrop(scope, soFar, name, background);
