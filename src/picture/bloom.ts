// Emitted light is halved again and again, then summed back up: the pyramid of Jorge Jimenez's "Next
// Generation Post Processing in Call of Duty: Advanced Warfare" (2014), with Marius Bjørge's five-tap halving (2015).
import { blankFrame, copyFrame, cssSizeOf } from '../core/frame.js';
import type { Followed, Scope } from '../core/scope.js';
import { RenderTarget } from '../gl/render-target.js';
import bloom from './bloom.glsl';
import { beginFrameIn } from './offscreen.js';
import { usePass } from './pass.js';
import { combine, type Picture } from './picture.js';
import srgb from './srgb.glsl';

/** Levels are counted in texels across the subject's unit, so the glow is equally wide at any pixel ratio. */
const COARSEST = 8;
/** The finest level that is part of the glow. Finer ones only gather thin lines. */
const FINEST = 64;
const LARGEST = 512;
const LONGEST_SIDE = 2048;
/** The share of each level that comes from the wider ones. */
const WIDE = 0.62;
/** How far the glow reaches past its source: in units, and at most in CSS pixels. */
const REACH = 0.3;
const FARTHEST = 56;

/**
 * A picture that takes `glow` frames, with its emitted light spilling around it. `unit` is the length in CSS pixels
 * that the glow is in proportion to, and `given` is the bleed that the user has set.
 */
export function withBloom(
  scope: Scope,
  picture: Picture,
  strength: Followed<number>,
  unit: number,
  given: number | null,
): Picture {
  const { pixelRatio } = scope.size;
  const reach = given ?? Math.min(REACH * unit, FARTHEST);
  const bleed = Math.ceil(given ?? (picture.bleed ?? 0) + reach);
  // The glow fades out over this width, so that it shows no edge however little room it is given.
  const band = Math.max(0.7 * reach, Math.min(0.14 * unit, FARTHEST / 2));
  const [across, down] = cssSizeOf(scope.size);
  const levels: { target: RenderTarget; width: number; height: number; side: number }[] = [];
  // Light is gathered at about half the screen's resolution or more, and for a small subject at all of it.
  const needed = Math.max(FINEST, unit * pixelRatio * 0.4, Math.min(unit * pixelRatio, 2 * FINEST));
  for (let side = Math.min(LARGEST, 2 ** Math.ceil(Math.log2(needed))); side >= COARSEST; side /= 2) {
    const [width, height] = [across, down].map((length) =>
      Math.min(LONGEST_SIDE, Math.round((side * (length + 2 * bleed)) / unit) || 1),
    );
    // Tags draw one after another, so all those of one shape share their targets.
    const target = scope.use(['bloom', side, width, height], () => new RenderTarget({ space: 'color' }));
    levels.push({ target, width, height, side });
  }

  const place = new Float32Array(4);
  const fade = [across, down].map((side) => (side + 2 * bleed) / band);
  const pass = (step: string, source: RenderTarget, blend: 'replace' | 'over' | 'screen') =>
    usePass(scope, {
      fragment: `#define ${step}\n${srgb}\n${bloom}`,
      uniforms: { uSource: source, uPlace: place, uFade: fade, uWide: WIDE, uStrength: strength },
      blend,
    });
  const halve = levels.slice(0, -1).map(({ target }) => pass('HALVE', target, 'replace'));
  const widen = levels.slice(1).map(({ target }) => pass('WIDEN', target, 'over'));
  const finest = levels.findIndex(({ side }) => side === FINEST);
  const halo = scope.use(['halo', levels[finest].width, levels[finest].height], () => new RenderTarget());
  const shape = pass('SHAPE', levels[finest].target, 'replace');
  const spill = pass('SPILL', halo, 'screen');
  const glow = blankFrame();
  const [{ width, height }] = levels;
  const scaleX = width / (across + 2 * bleed);
  const scaleY = height / (down + 2 * bleed);
  const glowBox = { x: bleed * scaleX, y: bleed * scaleY, width: across * scaleX, height: down * scaleY };

  return combine([picture], {
    bleed,
    draw(frame) {
      if (!strength.current) return picture.draw(frame);
      Object.assign(copyFrame(glow, frame), { width, height, coarse: false, glow: true });
      Object.assign(glow.box, glowBox);
      picture.draw(beginFrameIn(levels[0].target, glow));
      for (let i = 1; i < levels.length; i++) {
        levels[i].target.begin(levels[i].width, levels[i].height);
        halve[i - 1](levels[i].target);
      }
      for (let i = levels.length - 2; i >= finest; i--) widen[i](levels[i].target);
      halo.begin(levels[finest].width, levels[finest].height);
      shape(halo);
      picture.draw(frame);
      const { box } = frame;
      place[2] = (box.width * width) / glowBox.width;
      place[3] = (box.height * height) / glowBox.height;
      place[0] = box.x - (place[2] - box.width) / 2;
      place[1] = frame.height - box.y - (place[3] + box.height) / 2;
      spill(frame);
    },
  });
}
