// Light from all round, blurred beforehand for each roughness: the split sum of Brian Karis (2013). It is done on the
// CPU because drawing into a float texture would need an extension.
import { EnvironmentTexture, type Cube } from '../../../gl/environment-texture.js';
import { yieldIfDue } from '../../../core/slices.js';
import { addSample, eachTexel, halve, paintCube, type Radiance } from './cube.js';

export interface Environment {
  /** A mipmap of side 2^(8 − 6k) holds the roughness r for which k = r · (2 − r). */
  reflections: EnvironmentTexture;
  /** How many of the largest of those it lacks. */
  missingLevels: number;
  /** The light on a white matte surface, as RGB factors of the nine terms in physical.glsl. */
  irradiance: number[];
  dispose(): void;
}

export const LARGEST_SIDE = 256;
const LEVELS = 7;
/** For each level. A wide lobe needs more, and has few texels. */
const SAMPLES = [0, 12, 20, 48, 128, 320, 640];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Blurs by GGX's lobe. Each sample reads the mipmap whose texels are as large as its share of the lobe, so that a sun
 * leaves no speckles, after Colbert and Křivánek (2007).
 */
function blurred(mipmaps: Cube[], roughness: number, count: number): Radiance {
  const spread = roughness ** 4;
  const texelArea = (4 * Math.PI) / (6 * mipmaps[0].size ** 2);
  const samples = Array.from({ length: count }, (_, i) => {
    const share = (i + 0.5) / count;
    const halfway = (1 - share) / (1 + (spread - 1) * share);
    const density = spread / (4 * Math.PI * (halfway * (spread - 1) + 1) ** 2);
    const level = Math.round(0.5 + Math.log2(1 / (count * density * texelArea)) / 2);
    const along = 2 * halfway - 1;
    const aside = Math.sqrt(1 - along * along);
    const cube = mipmaps[Math.min(Math.max(level, 0), mipmaps.length - 1)];
    return { cube, along, first: aside * Math.cos(GOLDEN_ANGLE * i), second: aside * Math.sin(GOLDEN_ANGLE * i) };
  }).filter(({ along }) => along > 0);
  const total = samples.reduce((sum, { along }) => sum + along, 0);
  return (rgb, x, y, z) => {
    // No texel's centre is at a pole, so east and north always exist.
    const ring = Math.sqrt(x * x + z * z);
    const eastX = z / ring;
    const eastZ = -x / ring;
    for (const { cube, along, first, second } of samples) {
      const toX = x * along + eastX * first + y * eastZ * second;
      const toZ = z * along + eastZ * first - y * eastX * second;
      addSample(rgb, cube, toX, y * along + ring * second, toZ, along / total);
    }
  };
}

/** Spherical harmonics up to the second order hold nearly all of diffuse light, as Ramamoorthi and Hanrahan showed. */
function irradianceOf({ size, data }: Cube): number[] {
  const sums = Array<number>(27).fill(0);
  let total = 0;
  eachTexel(size, 0, 6 * size, (texel, x, y, z, area) => {
    const terms = [1, x, y, z, x * y, y * z, z * x, 3 * y * y - 1, x * x - z * z];
    for (let i = 0; i < 27; i++) sums[i] += terms[(i / 3) | 0] * data[3 * texel + (i % 3)] * area;
    total += area;
  });
  // Each harmonic's normalisation, squared, times the share of it that a cosine lobe passes.
  const gains = [1, 2, 2, 2, 15 / 4, 15 / 4, 15 / 4, 5 / 16, 15 / 16];
  return sums.map((sum, i) => (sum * gains[(i / 3) | 0]) / total);
}

/** `sharp` is what a mirror shows. Its side is a power of two from 16 to `LARGEST_SIDE`. */
export async function prefilter(sharp: Cube): Promise<Environment> {
  const mipmaps = [sharp];
  while (mipmaps.at(-1)!.size > 8) {
    mipmaps.push(halve(mipmaps.at(-1)!));
    await yieldIfDue();
  }
  const missingLevels = Math.log2(LARGEST_SIDE / sharp.size);
  const levels = [sharp];
  for (let level = missingLevels + 1; level < LEVELS; level++) {
    const roughness = 1 - Math.sqrt(1 - level / (LEVELS - 1));
    levels.push(await paintCube(LARGEST_SIDE >> level, blurred(mipmaps, roughness, SAMPLES[level])));
  }
  const reflections = new EnvironmentTexture(levels);
  return {
    reflections,
    missingLevels,
    irradiance: irradianceOf(mipmaps.at(-2)!),
    dispose: () => reflections.dispose(),
  };
}
