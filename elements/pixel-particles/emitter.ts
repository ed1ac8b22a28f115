import { coarsenGlsl, declareUniforms, frac, noiseGlsl, paramDeclarations, srgbGlsl } from '../../src/index.js';
import { paramFields, uniformValues, usePass, useScratch, useTexture } from '../../src/index.js';
import type { Frame, Scope, Uniforms, Viewport } from '../../src/index.js';
import { burstsOf, type Host } from './bursts.js';
import { spanOf } from './emitter-values.js';
import { MAX_STOPS } from './param-types.js';
import maps from './maps.glsl';
import merge from './merge.glsl';
import motion from './motion.glsl';
import output from './output.glsl';
import { params, type EmitterValues } from './params.js';
import { PATH_POINTS, usePointerPath } from './pointer.js';
import { Schedule } from './schedule.js';
import { useSpriteSheet, WHITE } from './sprite-sheet.js';
import sprite from './sprite.glsl';
import { BIRTHS, type Trail } from './trail.js';

/** Particles in one instance. */
const BATCH = 1024;
/** The most particles of one kind in a trail. Unlike any others, each takes some script in every frame. */
const MAX_TRAIL = 4096;
/** The rows that are uniforms. `smooth` is a constant, and a reserved word of GLSL. */
const ROWS = Object.fromEntries(Object.entries(params).filter(([name]) => name !== 'smooth'));

export interface Surroundings {
  readonly host: Host;
  /** The pointers' paths, if particles are born along them. */
  readonly trail?: Trail;
  /** The pixels being drawn are the cells of a grid. */
  readonly grid: boolean;
  /** `uBox` and `uUnits`, which the plan updates, and those of `glsl`. */
  readonly uniforms: Uniforms;
  /** Defines `pointOfSubject()`, if particles are born on one. */
  readonly glsl?: string;
}

/** Gives a function that draws one kind of particle. Outside a trail, its cost on the CPU does not depend on their number. */
export function useEmitter(scope: Scope, values: () => EmitterValues, around: Surroundings) {
  const v = values();
  const sheet = useSpriteSheet(scope, around.host, v);
  const [colors, palette] = [v.colors, v.palette].map((row) => useTexture(scope, row ?? WHITE, { nearest: true })!);
  // prettier-ignore
  const defines = {
    BATCH, MAX_STOPS, PATH_POINTS, BIRTHS: around.trail ? BIRTHS : 1, OWN: sheet.own, SMOOTH: v.smooth, HAS_PALETTE: !!v.palette,
    SHADED: !sheet.own && v.colorBy === 'life' && v.shading > 0 && colors?.pixels.width > 1,
    ODD: !sheet.own && /star|flake/.test(v.sprite),
    [sheet.own ? 'SRC' : v.sprite.toUpperCase()]: 1, [v.blend.toUpperCase()]: 1, [around.grid ? 'GRID' : 'FREE']: 1,
  };
  const lines = Object.entries(defines).map(([name, value]) => `#define ${name} ${value}\n`);
  const shared = lines.join('') + declareUniforms(paramDeclarations(ROWS)) + maps;
  const fragment = shared + srgbGlsl + coarsenGlsl + output;
  const origin = new Float32Array(4);
  const path = new Float32Array(2 * PATH_POINTS);
  const sizes = new Float32Array(MAX_STOPS);
  const births = new Float32Array(4 * defines.BIRTHS);
  let to: Viewport;
  const schedule = new Schedule((total) => sprites(to, Math.ceil(total / BATCH), Math.min(total, BATCH)));
  // prettier-ignore
  const uniforms: Uniforms = {
    ...around.uniforms, src: sheet.texture, colors, palette, uTinted: sheet.tinted,
    uBatch: schedule.batch, uStream: schedule.stream, uOrigin: origin, uPath: path, uSizes: sizes, uBirths: births,
  };
  const vertex = `${shared}${noiseGlsl}\n${around.glsl ?? ''}\n${motion}`;
  const blend = v.blend === 'normal' ? 'over' : 'add';
  const sprites = usePass(scope, { vertex, fragment: fragment + sprite, uniforms, blend });
  const density = v.blend === 'merge' ? useScratch(scope, 'density') : undefined;
  if (density) uniforms.uDensity = density;
  const colorIn = density && usePass(scope, { fragment: fragment + merge, uniforms, blend: 'over' });
  const tracePath = v.followPointer && !around.trail ? usePointerPath(scope, around.host) : undefined;
  const bursts = burstsOf(around.host).list;
  let taken: EmitterValues | undefined;

  function takeIn(v: EmitterValues): void {
    Object.assign(uniforms, uniformValues(paramFields(ROWS, { ...v, ...sheet.fit(v) })));
    sizes.set(v.sizeOverLife);
    uniforms.uLastSize = v.sizeOverLife.length - 1;
    taken = v;
  }

  function drawTrail(trail: Trail, { spacing, share, lifetime, count }: EmitterValues, now: number): void {
    const alive = trail.birthsAt(now, spacing / share, lifetime, Math.min(count * share, MAX_TRAIL));
    for (let first = 0; first < alive.length; first += BIRTHS) {
      const some = alive.slice(first, first + BIRTHS);
      births.set(some.flat());
      schedule.listed(some.length);
    }
  }

  return (target: Viewport, frame: Frame): void => {
    const { time } = frame;
    const v = values();
    if (v !== taken) takeIn(v);
    to = density ?? target;
    density?.begin(target.width, target.height);
    origin.set(v.position);
    // The path's points lie at fixed times, or the trail would wobble.
    const step = tracePath ? v.lifetime / (PATH_POINTS - 2) : 0;
    const ahead = step && step * (1 - frac(time / step));
    origin[2] = ahead;
    origin[3] = step;
    tracePath?.(path, frame, time + ahead, step, v.position);
    // Bursts and trails happen once, so a period does not bring them round again.
    const now = frame.period && !frame.exported ? around.host.currentTime : time;
    if (around.trail) drawTrail(around.trail, v, now);
    else schedule.regular(v, frame);
    for (let i = 0; i < bursts.length; i++) {
      const { x, y, count = v.burstCount, time: start, serial } = bursts[i];
      if (now >= start + spanOf(v)) continue;
      origin[0] = x === undefined ? v.position[0] : (x * frame.pixelRatio) / frame.screenWidth;
      origin[1] = y === undefined ? v.position[1] : (y * frame.pixelRatio) / frame.screenHeight;
      origin[3] = x === undefined && y === undefined ? step : 0;
      schedule.burst(Math.ceil(count * v.share), serial, now - start - v.delay);
    }
    colorIn?.(target);
  };
}
