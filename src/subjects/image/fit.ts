import type { SubjectValues } from '../subject.js';

/**
 * Writes where a flat subject lies in a box of `width` by `height` pixels: left, top, width and height, as fractions of
 * the box. Its edges fall on whole pixels, as an image's do. Without an `aspect` it fills the box.
 */
export function placeSubject(
  out: Float32Array,
  width: number,
  height: number,
  aspect: number | undefined,
  { fit, inset, placed }: Pick<SubjectValues, 'fit' | 'inset' | 'placed'>,
): void {
  if (placed) return out.set(placed);
  const margin = 2 * inset * Math.min(width, height);
  let across = width - margin;
  let down = height - margin;
  if (aspect && fit !== 'fill') {
    down = fit === 'cover' ? Math.max(down, across / aspect) : Math.min(down, across / aspect);
    across = down * aspect;
  }
  across = Math.max(1, Math.round(across));
  down = Math.max(1, Math.round(down));
  out[0] = Math.round((width - across) / 2) / width;
  out[1] = Math.round((height - down) / 2) / height;
  out[2] = across / width;
  out[3] = down / height;
}
