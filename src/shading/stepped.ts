/** Rounds a `margin`, a `rim` or a bleed up. Each change of one makes a new plan, so a value in motion should seldom. */
export const stepped = (pixels: number, step = 8): number => step * Math.ceil(pixels / step);
