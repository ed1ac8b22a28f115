import { blankFrame, copyFrame, sizeFrame, type Frame, type MutableFrame } from '../core/frame.js';
import type { Key } from '../core/identity.js';
import type { Scope } from '../core/scope.js';
import { gpu } from '../gl/context.js';
import { RenderTarget } from '../gl/render-target.js';
import type { TextureOptions } from '../gl/texture.js';
import type { Picture } from './picture.js';

/** This tag's own target of that name. */
export const useScratch = (scope: Scope, name: Key, options: TextureOptions = {}): RenderTarget =>
  scope.own(['scratch', name, JSON.stringify(options)], () => new RenderTarget(options));

const counts = new WeakMap<Scope, number>();

/** A target that nothing else in this plan uses. The next plan gets the same ones, in the order that it asks. */
export function useTarget(scope: Scope, options?: TextureOptions): RenderTarget {
  counts.set(scope, (counts.get(scope) ?? 0) + 1);
  return useScratch(scope, ['numbered', counts.get(scope)], options);
}

/** Points a frame at a target of its size, which it clears. */
export function beginFrameIn(target: RenderTarget, frame: MutableFrame): Frame {
  target.begin(frame.width, frame.height);
  frame.x = 0;
  frame.y = 0;
  frame.framebuffer = target.framebuffer;
  return frame;
}

/** A picture drawn off screen, for a pass to read. */
export interface Offscreen {
  readonly target: RenderTarget;
  /** What the target holds. */
  readonly frame: Frame;
  /** The box's left, top, width and height in the target's pixels, as a uniform. */
  readonly box: Float32Array;
  /** Brings the target to the time and size of a frame, and says whether that took a draw. A still takes only one. */
  update(frame: Frame): boolean;
}

export interface OffscreenOptions {
  mipmaps?: boolean;
  /** Keeps the pixels of a frame that is `coarse`, where it would otherwise go back to the screen's. */
  matched?: boolean;
}

export function useOffscreen(scope: Scope, picture: Picture, { mipmaps, matched }: OffscreenOptions = {}): Offscreen {
  const target = useTarget(scope, { mipmaps });
  const own = blankFrame();
  const box = new Float32Array(4);
  let drawn = '';
  return {
    target,
    frame: own,
    box,
    update(frame) {
      const { screenWidth, screenHeight, pixelRatio } = frame;
      const moves = picture.animated || scope.moving;
      const state = `${[scope.revision, gpu.epoch, frame.width, frame.height, screenWidth, screenHeight, moves]}`;
      if (state === drawn && !moves) return false;
      drawn = state;
      copyFrame(own, frame);
      if (!matched) {
        const scale = frame.rate ? Math.min(1, (picture.maxPixelRatio ?? Infinity) / pixelRatio) : 1;
        const side = (length: number): number => Math.max(1, Math.round(length * scale));
        const room = (gpu.maxSize - Math.max(screenWidth, screenHeight)) >> 1;
        const bleed = Math.min(picture.bleed ?? 0, Math.max(0, room - 1) / pixelRatio);
        sizeFrame(own, side(screenWidth), side(screenHeight), pixelRatio * scale, bleed);
      }
      box.set([own.box.x, own.box.y, own.box.width, own.box.height]);
      picture.draw(beginFrameIn(target, own));
      return true;
    },
  };
}
