// Cases for the flat-subject parameters that all surface tags share.
import { pngUrl } from '../support/images.js';

/** A wide picture with a transparent corner. */
export const picture = pngUrl(24, 12, (x, y) => [x * 10, y * 20, 140, x + y < 6 ? 0 : 255]);

const square = { height: 48, shape: null };
const ramp = pngUrl(8, 1, (x) => [x * 32, 90, 255 - x * 30]);
const glowing = `<emissive-waves glow-map="${pngUrl(8, 8, (x, y) => (x === 4 && y === 4 ? [255, 200, 0] : [0, 0, 0]))}"></emissive-waves>`;

export const surfaceCases = {
  src: { value: picture, with: square },
  text: { value: 'Ab', with: { ...square, src: null } },
  path: { value: 'M2 2H20L11 18Z', with: { ...square, src: null } },
  strokeWidth: { value: 0, with: { ...square, src: null, path: 'M2 2H20L11 18Z' } },
  fit: { with: { ...square, src: picture } },
  inset: { value: 0.2, with: { ...square, src: picture } },
  bloom: { value: 2, with: { ...square, src: picture }, children: glowing },
  keyColor: {
    value: 'rgb(0 90 255)',
    with: { ...square, src: ramp, fit: 'fill' },
    children: '<rim-light intensity="4"></rim-light>',
  },
  sheet: { value: '2 1', with: { ...square, src: picture } },
  sheetFrames: { value: 1, with: { ...square, src: picture, sheet: '2 1' } },
  sheetFps: { value: 0, with: { ...square, src: picture, sheet: '2 1' } },
  wrap: {
    value: 'clamp',
    with: { ...square, src: ramp, fit: 'fill' },
    children: `<uv-transform rotate-speed-map="${pngUrl(1, 1, () => [255, 0, 0])}"></uv-transform>`,
  },
};
