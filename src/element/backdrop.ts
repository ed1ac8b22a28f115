// What lies behind a tag: the part of a background tag round it that its box covers.
import { lineage } from '../core/lineage.js';
import type { Scope } from '../core/scope.js';
import { watchPage } from '../dom/watch.js';
import type { Uniforms } from '../gl/program.js';
import { inputAreaOf } from '../input/area.js';
import { usePixels } from '../media/pixels.js';
import type { ImageSource } from '../params/map.js';
import offscreenGlsl from '../picture/offscreen.glsl';
import { useTarget, type Offscreen } from '../picture/offscreen.js';
import { usePass } from '../picture/pass.js';
import glsl from './backdrop.glsl';
import { isTag } from './tag.js';

export interface Backdrop extends Pick<Offscreen, 'target' | 'frame' | 'box'> {
  readonly uniforms: Uniforms;
  update(): void;
}

/** The nearest background tag that is painted behind this one, as the page is rendered. */
export function backgroundBehind(tag: HTMLElement): HTMLElement | undefined {
  for (const around of lineage(inputAreaOf(tag).target).slice(1)) {
    if (isTag(around) && around.definition.kind === 'background' && around.sharedValue('subject') !== 'text')
      return around;
    // Its script may come later than this tag's.
    if (isTag(tag) && around.localName.includes('-') && around.matches(':not(:defined)'))
      void customElements.whenDefined(around.localName).then(() => tag.nestingChanged());
  }
}

/** A tag's picture as fractions of the background's: left, top, width and height. */
function partOf(tag: HTMLElement, background: HTMLElement): number[] {
  const [own, all] = [tag, background].map((each) => inputAreaOf(each).box.getBoundingClientRect());
  const width = all.width || 1;
  const height = all.height || 1;
  return [(own.left - all.left) / width, (own.top - all.top) / height, own.width / width, own.height / height];
}

/** Draws again whenever the tag has moved over the background. */
function followPlace({ element, redraw }: Scope, background: HTMLElement, signal: AbortSignal): void {
  let last = '';
  const watch = watchPage({
    element: background,
    observed: [background],
    scrolls: true,
    needed: () => false,
    reads: (inner) => background.contains(inner),
    check() {
      const before = last;
      last = `${partOf(element, background).map((share) => share.toFixed(4))}`;
      if (last !== before) redraw();
      return last !== before;
    },
  });
  signal.addEventListener('abort', watch.stop);
}

/**
 * The part of `background` behind the box of the picture so far, for `LayerSetup.inputs`. GLSL reads it with
 * `softenedGlsl(name)`, and `useSoftened()` can blur it. `undefined` while it loads.
 */
export function useBackdrop(
  scope: Scope,
  soFar: Offscreen,
  name: string,
  background: HTMLElement,
): Backdrop | undefined {
  const drawn = usePixels(scope, background as unknown as ImageSource, 'picture')?.drawn;
  if (!drawn) return;
  scope.own(['backdrop place', background], (signal) => followPlace(scope, background, signal));
  const target = useTarget(scope);
  const box = new Float32Array(4);
  const uPart = new Float32Array(4);
  const pass = usePass(scope, {
    fragment: `${offscreenGlsl}\n${glsl}`,
    uniforms: { uBehind: drawn.raw(), uBehindBox: drawn.box, uPart },
  });
  return {
    target,
    box,
    frame: soFar.frame,
    uniforms: { [`${name}Map`]: target, [`${name}Place`]: [1, -1, 0, 1] },
    update() {
      uPart.set(partOf(scope.element, background));
      box.set(soFar.box.subarray(2), 2);
      target.begin(box[2], box[3]);
      pass(target);
    },
  };
}
