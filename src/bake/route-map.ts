/** A baked map: RGBA rows from the top, 0..1 unless its maker says otherwise. */
export interface BakedMap {
  width: number;
  height: number;
  data: Float32Array<ArrayBuffer>;
}

/** One run of light: a stroked subpath, or one connected patch of fill. */
export interface Route {
  /** Routes in sequence go by paint order, then by `rank`. */
  shape: number;
  rank: number;
  /** Texels from position 0 to position 1. */
  length: number;
  /** The positions that show. A loop keeps 0 and 1, so that it closes on itself. */
  from: number;
  to: number;
}

/**
 * A trace map in the making. Until it is finished, a texel holds two positions along routes (R, G) and those routes'
 * numbers: an index into `routes` plus 1, or 0 for none. B is the first number and A the second plus 1, so an empty
 * texel is already finished.
 */
export interface RouteMap extends BakedMap {
  coverage: Uint8Array;
  /** The first texel and one past the last of each covered stretch of a row. Most of a logo is empty. */
  spans: number[];
  routes: Route[];
  /** The filled patches that light circles: all, the compact ones or none. It runs through the others from tip to tip. */
  circled: 'outline' | 'round' | 'none';
}

function copyAlpha(pixels: Uint32Array, coverage: Uint8Array, start: number, end: number, spans: number[]): void {
  for (let at = start; at < end; at++) {
    if (!(pixels[at] >>> 24)) continue;
    spans.push(at);
    for (; at < end && pixels[at] >>> 24; at++) coverage[at] = pixels[at] >>> 24;
    spans.push(at);
  }
}

/** The alpha channel of a picture. Its covered stretches are added to `spans`. */
export function coverageOf(picture: HTMLCanvasElement, spans: number[] = []): Uint8Array {
  const { width, height } = picture;
  const pixels = new Uint32Array(picture.getContext('2d')!.getImageData(0, 0, width, height).data.buffer);
  const coverage = new Uint8Array(pixels.length);
  for (let row = 0; row < pixels.length; row += width) copyAlpha(pixels, coverage, row, row + width, spans);
  return coverage;
}

export function createRouteMap(picture: HTMLCanvasElement, circled: RouteMap['circled']): RouteMap {
  const { width, height } = picture;
  const spans: number[] = [];
  const data = new Float32Array(4 * width * height);
  data[3] = 1;
  for (let filled = 4; filled < data.length; filled *= 2) data.copyWithin(filled, 0, filled);
  return { width, height, data, coverage: coverageOf(picture, spans), spans, routes: [], circled };
}

/** A short function for each span is compiled sooner than one long loop, which matters on a page's first bake. */
export function eachSpan({ spans }: RouteMap, visit: (start: number, end: number) => void): void {
  for (let i = 0; i < spans.length; i += 2) visit(spans[i], spans[i + 1]);
}
