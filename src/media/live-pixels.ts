import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { sideLimit } from '../gl/side-limit.js';
import type { Pixels } from '../gl/texture.js';
import { fileError } from './file.js';
import { firstFrame, watchFrames } from './video-frames.js';

type LiveSource = HTMLCanvasElement | OffscreenCanvas | HTMLVideoElement;

const widthOf = (source: LiveSource): number => ('videoWidth' in source ? source.videoWidth : source.width);
const heightOf = (source: LiveSource): number => ('videoWidth' in source ? source.videoHeight : source.height);

/** A video that has played for this many seconds is read again, in case the browser does not report its frames. */
const UNREPORTED = 0.05;

/** Returns a function whose result changes when the video may have a new frame. */
function countFrames(video: HTMLVideoElement, signal: AbortSignal): () => number {
  let count = 0;
  let countedAt = NaN;
  const add = (): void => {
    count++;
    countedAt = video.currentTime;
  };
  add();
  watchFrames(video, add, signal);
  for (const type of ['seeked', 'loadeddata']) video.addEventListener(type, add, { signal });
  // Firefox may report fewer frames than it shows.
  const patience = 'mozPaintedFrames' in video ? 0 : UNREPORTED;
  return () => {
    if (Math.abs(video.currentTime - countedAt) > (video.paused ? 0 : patience)) add();
    return count;
  };
}

/** One that is too large, or has since changed size, goes through a copy. */
function livePixels(live: LiveSource, signal: AbortSignal): Pixels {
  const natural = [widthOf(live), heightOf(live)];
  const side = Math.max(1, ...natural);
  const [width, height] = natural.map((length) => Math.max(1, Math.round((length * sideLimit(side)) / side)));
  const frames = 'videoWidth' in live ? countFrames(live, signal) : undefined;
  let copy: CanvasRenderingContext2D | undefined;
  return withGetters(
    {
      width,
      height,
      live: true,
      video: 'videoWidth' in live,
    },
    {
      version: () => frames?.(),
      source: () => {
        if (widthOf(live) === width && heightOf(live) === height) return live;
        copy ??= Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
        copy.clearRect(0, 0, width, height);
        if (widthOf(live) && heightOf(live)) copy.drawImage(live, 0, 0, width, height);
        return copy.canvas;
      },
    },
  );
}

/** A canvas or a video at its present size. The plan is made again when that changes. */
function useLive(scope: Scope, source: LiveSource): Pixels {
  const width = widthOf(source);
  const height = heightOf(source);
  scope.gates.push({
    ready() {
      if (widthOf(source) !== width || heightOf(source) !== height) scope.invalidate();
      return true;
    },
  });
  return scope.use(['live', width, height, source], (signal) => livePixels(source, signal));
}

/** A canvas, or a video that follows the tag's time. It may differ in any frame. */
export function useChanging(scope: Scope, source: LiveSource): Pixels {
  scope.live = true;
  return useLive(scope, source);
}

function redrawOnChange(video: HTMLVideoElement, redraw: () => void, signal: AbortSignal): void {
  for (const type of ['play', 'pause', 'seeked', 'loadeddata', 'resize'])
    video.addEventListener(type, redraw, { signal });
  // An event can come before its frame does, as for a page's first video frame in WebKit.
  watchFrames(video, () => video.paused && redraw(), signal);
}

/** A video that the page plays. While it is paused, it asks for no frames. */
export function useVideoElement(scope: Scope, video: HTMLVideoElement): Pixels | undefined {
  scope.own(['video events', video], (signal) => redrawOnChange(video, scope.redraw, signal));
  // A stream has no URL, and a <source> gives its own only once it is chosen.
  const source = video.srcObject ?? (video.src || video.querySelector('source')?.src);
  scope.use(['first frame', video, source], (signal) =>
    firstFrame(video, signal).catch((error) => Promise.reject(fileError(video.currentSrc, error))),
  );
  if (!video.videoWidth) return;
  scope.gates.push(withGetters({ ready: () => true }, { moving: () => !video.paused }));
  return useLive(scope, video);
}
