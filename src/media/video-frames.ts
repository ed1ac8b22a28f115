// Knowing when a video has a frame to show.

/** How long a browser gets to hand over a frame that it has called ready, in milliseconds. It may never say that it has. */
export const PRESENT_PATIENCE = 500;

const firstData = (video: HTMLVideoElement, signal: AbortSignal): Promise<void> =>
  new Promise((resolve, reject) => {
    const check = (): void => {
      if (video.readyState >= video.HAVE_CURRENT_DATA) resolve();
      // With <source> children the video has no error of its own, and only runs out of them.
      else if (video.error || video.networkState === video.NETWORK_NO_SOURCE)
        reject(new Error('it is not a video that this browser can play, or its server does not allow CORS'));
    };
    /** iOS, and `preload="metadata"` elsewhere, stop short of the first frame. A seek fetches it. */
    const seekInPlace = (): void => {
      const stopped = video.readyState === video.HAVE_METADATA && video.networkState === video.NETWORK_IDLE;
      if (stopped && video.paused && !video.seeking) video.currentTime += 0;
    };
    if (!video.src && !video.srcObject && !video.querySelector('source')) return resolve();
    if (video.readyState >= video.HAVE_CURRENT_DATA || video.error) return check();

    for (const type of ['loadeddata', 'seeked']) video.addEventListener(type, check, { signal });
    video.addEventListener('error', () => setTimeout(check), { capture: true, signal });
    for (const type of ['loadedmetadata', 'suspend']) video.addEventListener(type, seekInPlace, { signal });
    // On iOS, and with `preload="none"`, nothing at all is fetched before this call.
    const waits = video.preload === 'none' || video.networkState !== video.NETWORK_LOADING;
    if (!video.readyState && video.paused && waits) video.load();
    else seekInPlace();
  });

/** Resolves once a video has a frame to show, or has no source to get one from. */
export async function firstFrame(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
  await firstData(video, signal);
  // On a busy machine Chromium's `loadeddata` comes before the frame, and until then there is nothing to copy.
  for (const end = performance.now() + PRESENT_PATIENCE; video.videoWidth && performance.now() < end;) {
    const corner = await createImageBitmap(video, 0, 0, 1, 1).catch(() => new Promise<void>((go) => setTimeout(go, 4)));
    if (corner) return corner.close();
  }
}

/** Calls `presented` for each frame that the browser reports, until `signal` aborts. */
export function watchFrames(
  video: HTMLVideoElement,
  presented: (frame: VideoFrameCallbackMetadata) => void,
  signal?: AbortSignal,
): void {
  video.requestVideoFrameCallback?.((_, frame) => {
    if (signal?.aborted) return;
    presented(frame);
    watchFrames(video, presented, signal);
  });
}
