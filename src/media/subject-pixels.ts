import { Chunk } from '../core/chunk.js';
import type { Scope } from '../core/scope.js';
import type { Pixels } from '../gl/texture.js';
import type { ColorSpace, ImageSource } from '../params/map.js';
import { usePixels } from './pixels.js';
import type { SheetValues } from './sprite-sheet.js';

const sheetChunk = new Chunk(() => import('./sprite-sheet.js'));

/** A picture keeps this many pixels for each of its box's, which leaves some for effects that magnify it. */
const HEADROOM = 1.5;
const LEAST_SIDE = 512;

type TagValues = Partial<SheetValues> & Readonly<Record<string, unknown>>;

export const isSheet = ({ sheet }: TagValues): boolean => !!sheet?.some((cells) => Math.round(cells) > 1);

/** Width over height. */
export const aspectOf = ({ width, height, natural }: Pixels): number =>
  natural ? natural[0] / natural[1] : width / height;

/**
 * As `usePixels()`, for a picture that lies in the tag's box. A large photo keeps only what the box needs, in steps of
 * two, and a sprite sheet gives the cell that is due.
 */
export function useSubjectPixels(
  scope: Scope,
  source: ImageSource,
  space: ColorSpace,
  values: TagValues,
): Pixels | undefined {
  if (isSheet(values)) {
    const whole = usePixels(scope, source, space);
    const code = sheetChunk.use(scope);
    return whole && code?.useSheet(scope, whole, values as SheetValues);
  }
  const needed = HEADROOM * Math.max(scope.size.width, scope.size.height);
  return usePixels(scope, source, space, Math.max(LEAST_SIDE, 2 ** Math.ceil(Math.log2(needed))));
}
