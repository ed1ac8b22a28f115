import { DepthPool, type DepthTarget } from '../../gl/depth-target.js';
import type { Frame, Viewport } from '../../core/frame.js';
import { beginMeshes, endMeshes, setMissingAttributes } from '../../gl/mesh-draw.js';
import { usePass } from '../../picture/pass.js';
import type { Scope } from '../../core/scope.js';
import srgb from '../../picture/srgb.glsl';
import copyTile from './copy-tile.glsl';

/** Multisampling takes nine times the memory of the picture, so a large tag is drawn a piece at a time. */
const LARGEST_TILE = 2048;

export interface Tiles {
  /** Where the whole picture lies relative to the tile being drawn: the scene's `uViewport`. */
  readonly viewport: Float32Array;
  /** Calls `paint` for each tile, with depth and samples to draw into, and copies the results to `to`. */
  draw(to: Frame, paint: () => void): void;
}

/** The page's context has no depth buffer and no multisampling, which flat tags would pay for. Models draw into pooled targets that have both. */
export function useTiles(scope: Scope, blooms: boolean): Tiles {
  const pool = scope.use('depth targets', () => new DepthPool());
  const viewport = new Float32Array(4);
  const cell = { x: 0, y: 0, width: 0, height: 0, framebuffer: null as Viewport['framebuffer'] };
  let target: DepthTarget;
  const uniforms = { uTile: { sample: () => target.sample() }, uLinear: false };
  const fragment = (blooms ? `#define GLOW\n${srgb}` : '') + copyTile;
  const copy = usePass(scope, { fragment, uniforms });
  return {
    viewport,
    draw(to, paint) {
      const width = Math.ceil(to.width / Math.ceil(to.width / LARGEST_TILE));
      const height = Math.ceil(to.height / Math.ceil(to.height / LARGEST_TILE));
      // A grid's cells are meant to be hard, and bloom blurs its input anyway.
      target = pool.take(width, height, !to.coarse && !to.glow);
      uniforms.uLinear = to.glow;
      cell.framebuffer = to.framebuffer;
      viewport[2] = to.width;
      viewport[3] = to.height;
      setMissingAttributes();
      for (let y = 0; y < to.height; y += height) {
        for (let x = 0; x < to.width; x += width) {
          viewport[0] = -x;
          viewport[1] = -y;
          beginMeshes(target, viewport);
          try {
            paint();
          } finally {
            endMeshes(target);
          }
          cell.x = to.x + x;
          cell.y = to.y + y;
          cell.width = Math.min(width, to.width - x);
          cell.height = Math.min(height, to.height - y);
          copy(cell);
        }
      }
    },
  };
}
