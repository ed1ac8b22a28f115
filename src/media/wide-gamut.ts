// Pictures are sRGB, except one that replaces page content with colours beyond it, on a screen that shows them. That
// plan works in Display P3 throughout, so that it matches the content beside it.
import type { Scope } from '../core/scope.js';
import type { Pixels } from '../gl/texture.js';
import { beyondSrgb } from '../params/gamut.js';
import { toLinear } from '../params/srgb.js';

/** Rounding to 8 bits can put an sRGB colour nearly this far outside. */
const ROUNDING = 0.012;
/** An image is judged by this many samples a side. */
const SAMPLES = 48;

/** Whether the plan may set `layout.wideGamut`. An export never may, as it replaces nothing. */
export const mayBeWide = (scope: Scope): boolean =>
  !!scope.layout.pageContent &&
  'unpackColorSpace' in WebGL2RenderingContext.prototype &&
  matchMedia('(color-gamut: p3)').matches;

/** What `paint` draws on a square of this side, as Display P3 bytes with straight alpha. */
function paintInP3(side: number, paint: (context: OffscreenCanvasRenderingContext2D) => void): Uint8ClampedArray {
  const context = new OffscreenCanvas(side, side).getContext('2d', {
    colorSpace: 'display-p3',
    willReadFrequently: true,
  })!;
  paint(context);
  return context.getImageData(0, 0, side, side).data;
}

/** Faint pixels do not count, since their colours are imprecise. */
function hasWideColor(bytes: Uint8ClampedArray): boolean {
  const linear = (index: number): number => toLinear(bytes[index] / 255);
  for (let i = 0; i < bytes.length; i += 4)
    if (bytes[i + 3] > 127 && beyondSrgb(linear(i), linear(i + 1), linear(i + 2)) > ROUNDING) return true;
  return false;
}

/** A computed CSS colour, as Display P3 bytes with straight alpha. */
export const useP3Bytes = (scope: Scope, color: string): Uint8ClampedArray =>
  scope.use(['p3 colour', color], () =>
    paintInP3(1, (context) => {
      context.fillStyle = color;
      context.fillRect(0, 0, 1, 1);
    }),
  );

/** A computed colour that is written as `rgb()` is inside sRGB. */
export const isWideColor = (scope: Scope, color: string): boolean =>
  !color.startsWith('rgb') && hasWideColor(useP3Bytes(scope, color));

/** Only a still image that the browser has decoded can be. */
export function isWideImage(scope: Scope, pixels: Pixels): boolean {
  const { source, live, drawn } = pixels;
  if (live || drawn || ArrayBuffer.isView(source)) return false;
  return scope.use(['wide image', pixels], () =>
    hasWideColor(paintInP3(SAMPLES, (context) => context.drawImage(source as ImageBitmap, 0, 0, SAMPLES, SAMPLES))),
  );
}
