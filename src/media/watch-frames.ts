/** Calls `presented` for each frame that the browser reports, until `signal` says otherwise. */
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
