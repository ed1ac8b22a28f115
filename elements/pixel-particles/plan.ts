import { squareCells, useGrid, type Picture, type EffectNode, type Scope } from '../../src/index.js';
import { accents, PLAIN } from './accents.js';
import { burstsOf } from './bursts.js';
import { spanOf, useEmitter, type EmitterValues } from './emitter.js';
import { params } from './params.js';
import { presets } from './presets.js';

/** Built-in sprites have no colours of their own. */
const DEFAULT_COLORS = '#fff0a0 #ffd030 #ffa020 #ff6070 #e040c0 #9050f0 #4080ff';

/** A grid of about 80 cells on the shorter side, of 2 to 8 CSS pixels each. */
const suitedPixelSize = ({ size }: Scope): number =>
  Math.min(8, Math.max(2, Math.round(Math.min(size.width, size.height) / size.pixelRatio / 80)));

export function plan(node: EffectNode<typeof params>, scope: Scope): Picture {
  const { src, disabled } = node.values;
  const values = src ? node.values : node.valuesWith({ colors: DEFAULT_COLORS });
  const { preset } = values as { preset?: keyof typeof presets };
  const main: EmitterValues = { ...values, share: 1, delay: 0, offset: [0, 0] };
  const extras = (values.accents && accents[preset!]?.(main)) || [];
  // Accents move in their own way, but share the tag's place, rhythm and colours.
  const kinds = [
    ...extras.map((extra, i): EmitterValues => ({ ...main, ...PLAIN, seed: main.seed + 1e4 * (i + 1), ...extra })),
    main,
  ];
  const pixelSize = values.pixelSize ?? (src ? 0 : suitedPixelSize(scope));
  const grid = pixelSize ? useGrid(scope, squareCells(pixelSize)) : undefined;
  const box = grid?.size ?? new Float32Array(2);
  const bursts = burstsOf(node.element);
  bursts.watch(Math.max(...kinds.map(spanOf)));
  const burstCount = values.count || (presets[preset!]?.count ?? params.count.default);
  const surroundings = { bursts: bursts.list, burstCount, box, grid: !!grid };
  const emitters = disabled ? [] : kinds.map((kind) => useEmitter(scope, kind, surroundings));
  return {
    get animated() {
      return !disabled && (values.count > 0 || bursts.live);
    },
    exact: !!grid,
    draw(frame) {
      box[0] = frame.width;
      box[1] = frame.height;
      const to = grid ? grid.begin(frame) : frame;
      for (let i = 0; i < emitters.length; i++) emitters[i](to, frame);
      grid?.show(frame);
    },
  };
}
