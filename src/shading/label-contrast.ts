// Keeps the page's words readable on a picture, by limiting how light or dark it gets under them.
import type { Size } from '../core/frame.js';
import type { Rgba } from '../params/param.js';
import { toSrgb } from '../params/srgb.js';
import contrastGlsl from './contrast.glsl';
import glsl from './label-contrast.glsl';
import type { Layer } from './stack.js';
import { readLayerCode } from './stages.js';
import { isLight, luminanceOf, type Surroundings, type SubjectTraits, type Words } from './traits.js';

const CODE = /* @__PURE__ */ readLayerCode({ params: {}, glsl, include: [contrastGlsl] });

/** The shader takes this many colours of words, those that cover the most first. */
const MOST_COLORS = 8;
/**
 * The CSS pixels at the edge of a box that are left to the effect. One that works at the edge needs room there. Any other
 * gets no more than a border, or the limited part would show as a patch.
 */
const WIDE_RIM = 12;
const NARROW_RIM = 3;

/** What a stack's layers ask for. */
export interface ContrastRequest {
  readonly ratio: number;
  /** It comes from `min-contrast`, and is no tag's default. */
  readonly explicit: boolean;
  /** A layer takes the subject away on purpose, as a reveal does, so only colours may be changed. */
  readonly keepsAlpha: boolean;
}

/** The left, top, right and bottom of all the words. */
function boundsOf(words: readonly Words[]): number[] {
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { area } of words) {
    for (const axis of [0, 1]) {
      bounds[axis] = Math.min(bounds[axis], area[axis]);
      bounds[axis + 2] = Math.max(bounds[axis + 2], area[axis] + area[axis + 2]);
    }
  }
  return bounds;
}

/** The CSS pixels between the words and the nearest side of the box. */
export function roomAround(words: readonly Words[], { width, height, pixelRatio }: Size): number {
  const [left, top, right, bottom] = boundsOf(words);
  return Math.min(left, top, width / pixelRatio - right, height / pixelRatio - bottom);
}

/** Each colour once, those that cover the most first. */
function colorsOf(words: readonly Words[]): Rgba[] {
  const found = new Map<string, { color: Rgba; covers: number }>();
  for (const { color, area } of words) {
    const covers = (found.get(`${color}`)?.covers ?? 0) + area[2] * area[3];
    found.set(`${color}`, { color, covers });
  }
  return [...found.values()].sort((a, b) => b.covers - a.covers).map(({ color }) => color);
}

/**
 * A layer that must be the first in its stack, and the last to finish. `first` is the one that was first, and `atEdge`
 * says that some material works at the box's edge.
 */
export function labelContrastLayer(
  { label, page, words = [] }: SubjectTraits & Surroundings,
  size: Size,
  { ratio, explicit, keepsAlpha }: ContrastRequest,
  first: Pick<Layer, 'element' | 'id'>,
  atEdge: boolean,
): Layer {
  const all = colorsOf(words);
  const light = isLight(all[0]);
  // Without paint of its own, a picture can make way for light words or for dark ones, but not for both.
  const colors = label ? all : all.filter((color) => isLight(color) === light);
  const slots = Array.from({ length: MOST_COLORS }, (_, i) => colors[i] ?? colors[0]);
  const known = page?.slice(0, 3).map(toSrgb);
  const best = Array<number>(3).fill(light ? 0 : 1);
  const worst = Array<number>(3).fill(light ? 1 : 0);
  return {
    element: first.element,
    id: first.id,
    code: CODE,
    stages: CODE.stages,
    values: {},
    maps: [],
    strength: { current: 1 },
    partial: false,
    blooms: false,
    minContrast: 0,
    wrap: 'repeat',
    materials: '',
    setup: {
      // Where the page shows through a box and is no plain colour, the words' own contrast cannot be known.
      features: { painted: label, opaqueOnly: !page && !explicit, keepsAlpha, manyColors: colors.length > 4 },
      uniforms: {
        ratio,
        roots: Float32Array.from(slots, (color) => Math.sqrt(luminanceOf(color))),
        opacities: Float32Array.from(slots, (color) => color[3]),
        words: boundsOf(words),
        rim: Math.min(atEdge ? WIDE_RIM : NARROW_RIM, Math.max(1, roomAround(words, size))),
        page: known ?? worst,
        ground: (label && known) || best,
      },
    },
  };
}
