import type { Outlines } from '../bake/shapes.js';

/** A subject with no resolution of its own: an SVG, path data or text. */
export interface Vector extends Outlines {
  /** Whether the picture depends on `currentColor`. */
  usesColor: boolean;
  /** Whether it has lines whose width is in CSS pixels however large it is drawn. */
  usesCssPixels?: boolean;
  /** Does the work of `shapes()` a little at a time, so that it answers at once. */
  prepareShapes?(): Promise<void>;
  /** The picture stretched to exactly this many pixels, of which `pixelRatio` make a CSS pixel. */
  rasterize(width: number, height: number, currentColor?: string, pixelRatio?: number): Promise<HTMLCanvasElement>;
}

/** A canvas in main memory, because baking reads it back. It sees the web fonts of its `owner`. */
export function createContext(width: number, height: number, owner = document): CanvasRenderingContext2D {
  const canvas = Object.assign(owner.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}
