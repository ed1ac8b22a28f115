// What a <video> shows besides its frames.

const isVideo = (element: Element): element is HTMLVideoElement => element.localName === 'video';

/** Whether the browser paints something of its own over the video's frames. */
export const hasVideoParts = (media: Element): boolean =>
  isVideo(media) && (media.controls || media.textTracks.length > 0);

export const showsPoster = (media: Element): boolean =>
  isVideo(media) && !!media.poster && !media.played.length && !media.currentTime;
