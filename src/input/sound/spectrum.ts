// A sound as Shadertoy's picture of it. The spectrum follows the Web Audio specification's AnalyserNode at its defaults.
import FFT from 'fft.js';
import { PICTURE_WIDTH } from './source.js';

const FFT_SIZE = 2048;
/** Spectra this many samples apart are averaged with these weights, newest first, which steadies the picture. */
const STRIDE = 1024;
const WEIGHTS = [0.4, 0.28, 0.19, 0.13];
/** The decibels that are black and white. */
const DARKEST = -100;
const BRIGHTEST = -30;

/** How many samples a picture is made from. */
export const PICTURE_SAMPLES = FFT_SIZE + STRIDE * (WEIGHTS.length - 1);

const fft = new FFT(FFT_SIZE);
const blackmanWindow = Float32Array.from({ length: FFT_SIZE }, (_, i) => {
  const angle = (2 * Math.PI * i) / FFT_SIZE;
  return 0.42 - 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle);
});

function magnitudes(samples: Float32Array): Float32Array {
  const sums = new Float32Array(PICTURE_WIDTH);
  const bins = new Float32Array(2 * FFT_SIZE);
  WEIGHTS.forEach((weight, age) => {
    const start = samples.length - FFT_SIZE - age * STRIDE;
    const windowed = blackmanWindow.map((share, i) => share * samples[start + i]);
    fft.realTransform(bins, windowed);
    for (let i = 0; i < PICTURE_WIDTH; i++) sums[i] += (weight * Math.hypot(bins[2 * i], bins[2 * i + 1])) / FFT_SIZE;
  });
  return sums;
}

/** Opaque grey RGBA for the last `PICTURE_SAMPLES` of some samples: the wave's row, and then the spectrum's. */
export function pictureOf(samples: Float32Array): Uint8Array {
  const picture = new Uint8ClampedArray(8 * PICTURE_WIDTH).fill(255);
  const write = (pixel: number, grey: number): unknown => picture.fill(Math.floor(grey), 4 * pixel, 4 * pixel + 3);
  samples.subarray(-PICTURE_WIDTH).forEach((sample, i) => write(i, 128 * (1 + sample)));
  magnitudes(samples).forEach((magnitude, i) => {
    const decibels = 20 * Math.log10(magnitude);
    write(PICTURE_WIDTH + i, (255 * (decibels - DARKEST)) / (BRIGHTEST - DARKEST));
  });
  return new Uint8Array(picture.buffer);
}
