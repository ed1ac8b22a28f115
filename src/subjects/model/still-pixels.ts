import type { Scope } from '../../core/scope.js';
import type { Pixels } from '../../gl/texture.js';
import { usePixels } from '../../media/pixels.js';
import type { ImageSource } from '../../params/map.js';

/** Pixels for work on the CPU, which is too slow to follow what moves. Another tag's picture is exported, once. */
export function useStillPixels(scope: Scope, source: ImageSource): Pixels | undefined {
  const pixels = usePixels(scope, source, 'color');
  if (!pixels?.drawn?.still) return pixels;
  const still = pixels.drawn.still();
  return still && usePixels(scope, still, 'color');
}
