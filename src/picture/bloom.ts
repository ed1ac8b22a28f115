// A lazy chunk. Emitted light is halved again and again, then summed back up: the pyramid of Jorge Jimenez's "Next
// Generation Post Processing in Call of Duty: Advanced Warfare" (2014), with Marius Bjørge's five-tap halving (2015).
import { Target } from '../gl/target.js';
import { usePass } from './pass.js';
import type { Scope } from '../core/scope.js';
import { noiseGlsl } from '../shading/noise.js';
import { srgbGlsl } from '../shading/srgb.js';
import bloom from './bloom.glsl';
import type { Body, Shot } from '../stack/pick-subject.js';

/** Levels are sized from the box's shorter side, so the glow is equally wide at any pixel ratio. */
const COARSEST = 8;
/** The finest level that is part of the glow. Finer ones only gather thin lines. */
const FINEST = 64;
const LARGEST = 512;
const LONGEST_SIDE = 2048;
/** The share of each level that comes from the wider ones. */
const WIDE = 0.62;

export function addBloom(scope: Scope, body: Body, strength: number): Body {
  const [across, down] = [scope.size.width || 1, scope.size.height || 1];
  const shorter = Math.min(across, down);
  const levels: { target: Target; width: number; height: number; side: number }[] = [];
  // Light is gathered at half the box's size or more, and for a small box at all of it.
  const needed = Math.max(FINEST, shorter / 2, Math.min(shorter, 2 * FINEST));
  for (let side = Math.min(LARGEST, 2 ** Math.ceil(Math.log2(needed))); side >= COARSEST; side /= 2) {
    const [width, height] = [across, down].map((length) =>
      Math.min(LONGEST_SIDE, Math.round((side * length) / shorter)),
    );
    // Tags draw one after another, so all those of one shape share their targets.
    levels.push({ target: scope.use(`bloom ${width} ${height}`, () => new Target(true)), width, height, side });
  }

  const settings = new Float32Array([0, 0, strength, WIDE]);
  const pass = (step: string, source: Target, blend: 'replace' | 'over' | 'screen') =>
    usePass(scope, {
      fragment: `#define ${step}\n${srgbGlsl}\n${noiseGlsl}\n${bloom}`,
      uniforms: { uSource: source, uSettings: settings },
      blend,
    });
  const halve = levels.slice(0, -1).map(({ target }) => pass('HALVE', target, 'replace'));
  const widen = levels.slice(1).map(({ target }) => pass('WIDEN', target, 'over'));
  const finest = levels.findIndex(({ side }) => side === FINEST);
  const spill = pass('SPILL', levels[finest].target, 'screen');
  const glow: Shot = { width: levels[0].width, height: levels[0].height, coarse: false, glow: true };

  return {
    animated: body.animated,
    draw(to, frame, shot) {
      for (let i = 0; i < levels.length; i++) {
        const { target, width, height } = levels[i];
        target.begin(width, height);
        if (i) halve[i - 1](target);
        else body.draw(target, frame, glow);
      }
      for (let i = levels.length - 2; i >= finest; i--) widen[i](levels[i].target);
      body.draw(to, frame, shot);
      settings[0] = shot.width;
      settings[1] = shot.height;
      spill(to);
    },
  };
}
