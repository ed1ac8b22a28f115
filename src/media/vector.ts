import type { Outlines } from '../bake/shapes.js';

/** A subject with no resolution of its own: an SVG, path data or text. */
export interface Vector extends Outlines {
  /** Whether the picture depends on `currentColor`. */
  usesColor: boolean;
  /** The picture stretched to exactly this many pixels. */
  rasterize(width: number, height: number, currentColor?: string): Promise<HTMLCanvasElement>;
}

/** A canvas in main memory, because baking reads it back. It sees the web fonts of its `owner`. */
export function createContext(width: number, height: number, owner = document): CanvasRenderingContext2D {
  const canvas = Object.assign(owner.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}
