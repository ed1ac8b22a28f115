import type { Followed, Scope } from '../core/scope.js';
import grainGlsl from './dust-grain.glsl';
import restGlsl from './dust-rest.glsl';
import sharedGlsl from './dust.glsl';
import { MAX_GRAINS, useGrains } from './grains.js';
import offscreenGlsl from './offscreen.glsl';
import { useOffscreen } from './offscreen.js';
import { usePass } from './pass.js';
import { combine, withinBleed, type Picture } from './picture.js';

export interface DustOptions {
  /** At 0 the picture is whole, and at 1 nothing is left. */
  progress: Followed<number>;
  /** Where the wind blows to, in degrees counter-clockwise from the right. The picture starts to leave on that side. */
  direction: Followed<number>;
  /** A grain's side in CSS pixels. It is raised where there would be too many. */
  size: Followed<number>;
  seed: Followed<number>;
}

/** A picture that blows away in grains of its own colours. What has not left yet stays as it is. */
export function useDust(scope: Scope, picture: Picture, { progress, direction, size, seed }: DustOptions): Picture {
  const { width, height, pixelRatio } = scope.size;
  // How far the wind carries a grain, in CSS pixels.
  const reach = Math.min(150, Math.max(50, (0.45 * Math.sqrt(width * height)) / pixelRatio));
  const whole = withinBleed(picture);
  const source = useOffscreen(scope, picture);
  const uCells = new Float32Array(2);
  const uReach = new Float32Array(1);
  const uFrame = new Float32Array(4);
  // prettier-ignore
  const uniforms = {
    uPicture: source.target, uPictureBox: source.box, uCells, uReach, uFrame,
    uProgress: progress, uDirection: direction, uSeed: seed,
  };
  const shared = offscreenGlsl + sharedGlsl;
  const drawRest = usePass(scope, { fragment: shared + restGlsl, uniforms });
  const drawGrains = useGrains(scope, shared + grainGlsl, uniforms);
  return combine([picture], {
    bleed: Math.max(picture.bleed ?? 0, Math.ceil(reach)),
    draw(frame) {
      if (progress.current <= 0) return whole.draw(frame);
      if (progress.current >= 1) return;
      source.update(frame);
      const { width, height, pixelRatio } = source.frame;
      const least = Math.ceil(Math.sqrt((width * height) / MAX_GRAINS));
      const side = Math.max(least, Math.round(size.current * pixelRatio));
      const columns = Math.ceil(width / side);
      uCells.set([side, columns]);
      uReach[0] = reach * pixelRatio;
      uFrame.set([frame.box.x, frame.box.y, frame.box.width, frame.box.height]);
      drawRest(frame);
      drawGrains(frame, columns * Math.ceil(height / side));
    },
  });
}
