import type { Avatar, Clip, Material, MaterialTexture, Model, Track } from '../../model.js';
import { IDLE_SECONDS } from './idle.js';

export interface Expression {
  /** `node` is an index into the model's nodes. */
  morphs: { node: number; index: number; weight: number }[];
  /** `type` is one of VRM 1.0's names for a material's colours. */
  colors: { material: Material; type: string; target: number[] }[];
  /** UV matrices that a material's textures move towards. */
  transforms: { material: Material; target: Float32Array }[];
  /** It is either on or off. */
  binary?: boolean;
  /** How it holds back blinking: `block` stops it, and `blend` weakens it. */
  overrideBlink?: string;
}

/** Seconds into the idle clip. Uneven gaps, and one pair, keep them from looking like a clock. */
const BLINKS = [1.7, 5.2, 9.1, 9.5];
/** Seconds into a blink, and how far shut the eyes are: they close faster than they open. */
// prettier-ignore
const BLINK = [[0, 0], [0.06, 1], [0.1, 1], [0.24, 0]];
const BLINK_KEYS = [
  [0, 0],
  ...BLINKS.flatMap((start) => BLINK.map(([after, shut]) => [start + after, shut])),
  [IDLE_SECONDS, 0],
];
const UNMOVED = Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1);

const toward = (from: ArrayLike<number>, rest: ArrayLike<number>, to: ArrayLike<number>, weight: number) =>
  Array.from(from, (value, i) => value + weight * ((to[i] ?? rest[i]) - rest[i]));

/** Copies of the materials that the expressions recolour or shift. */
function changeMaterials(active: [Expression, number][]): Map<Material, Material> {
  const copies = new Map<Material, Material>();
  const copyOf = (material: Material) =>
    copies.get(material) ??
    copies.set(material, { ...material, toon: material.toon && { ...material.toon } }).get(material)!;
  for (const [{ colors, transforms }, weight] of active) {
    for (const { material, type, target } of colors) {
      const name = type === 'emissionColor' ? 'emissive' : type;
      const own = name === 'color' || name === 'emissive';
      const [saved, copy] = [material, copyOf(material)].map(
        (each) => (own ? each : each.toon) as Record<string, number[]>,
      );
      const rest = saved?.[name] ?? (name === 'color' ? [1, 1, 1, 1] : [0, 0, 0]);
      if (copy && (own || /^\w+Color$/.test(name))) copy[name] = toward(copy[name] ?? rest, rest, target, weight);
    }
    for (const { material, target } of transforms) {
      const copy = copyOf(material);
      for (const owner of [copy, copy.toon ?? {}] as Record<string, MaterialTexture | undefined>[]) {
        for (const [name, texture] of Object.entries(owner)) {
          if (!texture?.image || name === 'matcapTexture') continue;
          const from = texture.transform ?? UNMOVED;
          owner[name] = { ...texture, transform: Float32Array.from(toward(from, from, target, weight)) };
        }
      }
    }
  }
  return copies;
}

/** Morph tracks that hold the expressions, and blink on top of them as far as they allow. */
function faceTracks(model: Model, active: [Expression, number][], blinks: Expression[]): Track[] {
  let open = 1;
  for (const [{ overrideBlink }, weight] of active)
    open -= overrideBlink === 'block' ? 1 : overrideBlink === 'blend' ? weight : 0;
  const keys = blinks.length ? BLINK_KEYS : [[0, 0]];
  const times = Float32Array.from(keys, ([time]) => time);
  const nodes = new Set(
    [...active.map(([each]) => each), ...blinks].flatMap(({ morphs }) => morphs.map(({ node }) => node)),
  );
  return [...nodes].map((node) => {
    const values = keys.flatMap(([, shut]) => {
      const weights = [...(model.nodes![node].weights ?? [])];
      for (const [{ morphs }, share] of [...active, ...blinks.map((each) => [each, shut * Math.max(open, 0)] as const)])
        for (const morph of morphs)
          if (morph.node === node && morph.index in weights) weights[morph.index] += share * morph.weight;
      // An eye that an expression has half shut must not shut one and a half times.
      return weights.map((weight) => Math.min(weight, 1));
    });
    return { node, path: 'weights', times, values: Float32Array.from(values) };
  });
}

/** A face with these expressions, which blinks while `idle` plays. */
export function createAvatar(model: Model, expressions: Map<string, Expression>, idle?: Clip): Avatar {
  const pick = (...names: string[]) =>
    names.flatMap((name) => expressions.get(name) ?? []).filter(({ morphs }) => morphs.length);
  const blinks = pick('blink').length ? pick('blink') : pick('blinkLeft', 'blinkRight');
  return {
    expressions: [...expressions.keys()],
    express(weights, clip) {
      const active = [...weights]
        .map(([name, weight]): [Expression, number] => {
          const expression = expressions.get(name)!;
          return [expression, expression.binary ? +(weight > 0.5) : weight];
        })
        .filter(([, weight]) => weight);
      const face = faceTracks(model, active, clip && clip === idle ? blinks : []);
      return {
        clip: face.length ? { name: '', duration: 0, ...clip, tracks: [...(clip?.tracks ?? []), ...face] } : clip,
        materials: changeMaterials(active),
      };
    },
  };
}
