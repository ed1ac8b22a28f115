// A non-scaling stroke is measured in the image's pixels, and we draw an image in device pixels, not CSS pixels.
import type { Steps } from '../../core/slices.js';
import type { SvgNode } from './svg-node.js';
import { cascade } from './svg-style.js';
import { toPixels } from './svg-viewport.js';

/** The custom property, on the root, that holds the image's pixels per CSS pixel. */
export const PIXEL_RATIO = '--image-pixel-ratio';

const scaled = (pixels: number): string => `calc(${pixels}px * var(${PIXEL_RATIO}))`;

const INITIAL = Object.entries({ 'stroke-width': scaled(1), 'stroke-dasharray': 'none', 'stroke-dashoffset': '0' });

/** Multiplies the lengths of such strokes. Each length is copied to a custom property, which inherits as it does. */
export function* scaleStrokes(nodes: SvgNode[]): Steps<void> {
  for (const [{ attributes }, style] of yield* cascade(nodes)) {
    let text = '';
    for (const [name, initial] of INITIAL) {
      const lengths = style[name]?.split(/[\s,]+/).map((length) => toPixels(length));
      if (lengths && style[name] !== 'inherit')
        text += `;--scaled-${name}:${lengths.some(isNaN) ? style[name] : lengths.map(scaled).join()}`;
      if (style['vector-effect'] === 'non-scaling-stroke')
        text += `;${name}:var(--scaled-${name},${initial})!important`;
    }
    if (text) attributes.style = (attributes.style ?? '') + text;
    yield;
  }
}
