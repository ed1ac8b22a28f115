import { squareCells, useGrid, withGetters, type Picture, type Scope, type Uniforms } from '../../src/index.js';
import { cssSizeOf } from '../../src/kit.js';
import { burstsOf, type Host } from './bursts.js';
import { kindsOf, shapeOf, spanOf, type ParticleNode } from './emitter-values.js';
import { useEmitter } from './emitter.js';
import { reachOf } from './reach.js';
import { useTrail } from './trail.js';

/** What particles are drawn on, where that is not the tag's own box. Lengths are in CSS pixels. */
export interface Setting {
  /** The unit of motion: the box's shorter side unless given. */
  unit?: number;
  /** The unit of `size`: the same unless given. */
  sizeUnit?: number;
  bleed?: number;
  /** A factor on a count that the user has not set. */
  crowd?: number;
  /** Defines `pointOfSubject()`, with these uniforms. */
  glsl?: string;
  uniforms?: Uniforms;
  /** Is called when a value has changed. */
  changed?(): void;
}

/** A tag's particles, and nothing else. */
export function useParticles(node: ParticleNode, scope: Scope, setting: Setting = {}): Picture {
  const host = node.element as Host;
  const sides = cssSizeOf(scope.size);
  const unit = setting.unit ?? Math.min(...sides);
  const sizeUnit = setting.sizeUnit ?? unit;
  const given = setting.bleed ?? (node.values as { bleed?: number | null }).bleed;
  const bursts = burstsOf(host);
  const readKinds = kindsOf(node, setting.crowd);
  const live = scope.follow(
    () => {
      const kinds = readKinds();
      bursts.watch(Math.max(...kinds.map(spanOf)));
      setting.changed?.();
      return { kinds, bleed: given ?? reachOf(kinds, sides, unit) };
    },
    ({ kinds, bleed }) => `${[bleed, kinds.map(shapeOf)]}`,
  );
  const { kinds, bleed } = live.current;
  const { src, smooth } = kinds.at(-1)!;
  // Unless set, a grid of about 80 cells to the unit, of 2 to 8 CSS pixels each.
  const pixelSize = node.values.pixelSize ?? (src || smooth ? 0 : Math.min(8, Math.max(2, Math.round(sizeUnit / 80))));
  const grid = pixelSize ? useGrid(scope, squareCells(pixelSize)) : undefined;
  const uBox = new Float32Array(4);
  const uUnits = new Float32Array(3);
  const trail = kinds[0].spacing ? useTrail(scope, host, sides) : undefined;
  const around = { host, trail, grid: !!grid, glsl: setting.glsl, uniforms: { ...setting.uniforms, uBox, uUnits } };
  const { disabled } = node.values;
  const emitters = disabled ? [] : kinds.map((_, n) => useEmitter(scope, () => live.current.kinds[n], around));
  const emits = (): boolean => {
    const { kinds } = live.current;
    return trail ? kinds.some(({ lifetime }) => host.currentTime < trail.latest + lifetime) : kinds[0].count > 0;
  };
  return withGetters(
    {
      periodic: true,
      exact: !!grid,
      bleed,
      draw(frame) {
        const to = grid ? grid.begin(frame) : frame;
        const { box } = to;
        uBox[0] = box.x;
        uBox[1] = box.y;
        uBox[2] = box.width;
        uBox[3] = box.height;
        const pixels = Math.min(box.width, box.height) / Math.min(sides[0], sides[1]);
        uUnits[0] = unit * pixels;
        uUnits[1] = sizeUnit * pixels;
        uUnits[2] = box.x && 1;
        for (let i = 0; i < emitters.length; i++) emitters[i](to, frame);
        grid?.show(frame);
      },
    },
    { animated: () => !disabled && (emits() || bursts.live) },
  );
}
