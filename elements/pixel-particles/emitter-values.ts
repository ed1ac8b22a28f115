import type { EffectNode } from '../../src/index.js';
import { accents, PLAIN } from './accents.js';
import { params, type EmitterValues } from './params.js';
import { presets } from './presets.js';

export type ParticleNode = EffectNode<typeof params>;

/** Built-in sprites and letters have no colours of their own. */
const DEFAULT_COLORS = '#fff0a0 #ffd030 #ffa020 #ff6070 #e040c0 #9050f0 #4080ff';

/** The seconds from the start of a volley or burst until its last particle is gone. */
export const spanOf = ({ delay, duration, lifetime }: EmitterValues): number => delay + duration + lifetime;

/** All of a kind that its program and textures are built on. The rest changes with no new plan. */
export const shapeOf = (v: EmitterValues): unknown[] => [
  v.sprite,
  v.blend,
  v.smooth,
  v.followPointer,
  !v.spacing,
  v.colorBy,
  !v.shading,
];

/** Whatever a preset does to its scraps, characters keep their shape and are large enough to read, and so fewer. */
function legible(v: EmitterValues, { isSet }: ParticleNode): EmitterValues {
  const size = isSet('size') ? v.size : Math.max(v.size, 0.11);
  const share = isSet('count') || size === v.size ? 1 : v.size / size;
  return { ...v, size, share, aspect: isSet('aspect') ? v.aspect : 1, tumble: isSet('tumble') ? v.tumble : 0 };
}

/**
 * Gives a function that reads the kinds of particle that a tag draws, from back to front. `crowd` multiplies a count
 * that the user has not set.
 */
export function kindsOf(node: ParticleNode, crowd = 1): () => EmitterValues[] {
  const { src, spriteText } = node.values;
  const values = src ? node.values : node.valuesWith({ colors: DEFAULT_COLORS, smooth: !!spriteText.trim() });
  const { preset } = values as { preset?: keyof typeof presets };
  // These are textures, so a change of one makes a new plan.
  void [values.colors, values.palette];
  return () => {
    const own = Object.fromEntries(Object.keys(params).map((name) => [name, values[name as 'count']]));
    const count = values.count * (node.isSet('count') ? 1 : crowd);
    const burstCount = count || (presets[preset!]?.count ?? params.count.default) * crowd;
    const main = { ...own, count: values.burstOn.trim() ? 0 : count, burstCount, share: 1, delay: 0 } as EmitterValues;
    const front = spriteText.trim() && !src ? legible(main, node) : main;
    const extras = (values.accents && accents[preset!]?.(main)) || [];
    // Accents move in their own way, but share the tag's rhythm and colours. On a subject they share its place too.
    const placed = extras.filter((extra) => main.emitter !== 'subject' || !(extra.emitter || extra.position));
    return [...placed.map((extra, i) => ({ ...main, ...PLAIN, seed: main.seed + 1e4 * (i + 1), ...extra })), front];
  };
}
