import type { Size } from './frame.js';

/** In CSS pixels. */
export const shorterSide = ({ width, height, pixelRatio }: Size): number => Math.min(width, height) / pixelRatio;
