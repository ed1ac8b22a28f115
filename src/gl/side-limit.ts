import { context, gpu } from './context.js';

/** Every WebGL2 device takes textures of this size. */
const GUARANTEED_SIDE = 2048;

/** The longest side that an image of this size may keep. Only one past the guaranteed size needs the context. */
export function sideLimit(side: number): number {
  if (side <= GUARANTEED_SIDE) return side;
  context();
  return Math.min(side, gpu.maxSize);
}
