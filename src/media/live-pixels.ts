import { sideLimit } from '../gl/side-limit.js';
import type { Pixels } from '../gl/texture.js';

export type LiveSource = HTMLCanvasElement | OffscreenCanvas | HTMLVideoElement;

export const liveSize = (source: LiveSource): [width: number, height: number] =>
  'videoWidth' in source ? [source.videoWidth, source.videoHeight] : [source.width, source.height];

/** A canvas or a video at its present size. One that is too large, or has since changed size, goes through a copy. */
export function livePixels(live: LiveSource): Pixels {
  const natural = liveSize(live);
  const side = Math.max(1, ...natural);
  const [width, height] = natural.map((length) => Math.max(1, Math.round((length * sideLimit(side)) / side)));
  let copy: CanvasRenderingContext2D | undefined;
  return {
    width,
    height,
    live: true,
    get source() {
      const video = 'videoWidth' in live;
      const [nowWidth, nowHeight] = [video ? live.videoWidth : live.width, video ? live.videoHeight : live.height];
      if (nowWidth === width && nowHeight === height) return live;
      copy ??= Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
      copy.clearRect(0, 0, width, height);
      if (nowWidth && nowHeight) copy.drawImage(live, 0, 0, width, height);
      return copy.canvas;
    },
  };
}
