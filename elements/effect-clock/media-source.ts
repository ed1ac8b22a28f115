import type { ClockElement, ClockLink, TimeSource } from '../../src/index.js';

const EVENTS = 'loadstart emptied durationchange canplay play playing waiting pause seeking seeked ratechange ended';

const isMedia = (element: Element | null): element is HTMLMediaElement => !!element?.matches('audio,video');

/** The time of the audio or video element with this id. The element may come later, or be replaced. */
export function mediaSource(clock: ClockElement, id: string, link: ClockLink): TimeSource {
  const roots = new Set([clock.getRootNode() as Document, clock.ownerDocument]);
  const find = (): HTMLMediaElement | undefined => [...roots].map((root) => root.getElementById(id)).find(isMedia);
  let media = find();

  function heard({ target, type }: Event): void {
    if ((target as Element).id !== id) return;
    media = find();
    link.changed();
    if (type === 'ended') link.ended();
  }
  // Media events do not bubble, but they can be captured.
  for (const root of roots) {
    for (const type of EVENTS.split(' ')) root.addEventListener(type, heard, { capture: true, signal: link.signal });
  }
  if (!media && clock.ownerDocument.readyState !== 'loading')
    link.wait(Promise.reject(new Error(`there is no audio or video element with the id "${id}"`)));

  return {
    get player() {
      return media;
    },
    get time() {
      return media?.currentTime ?? 0;
    },
    set time(time) {
      if (media) media.currentTime = time;
    },
    get rate() {
      const advances = media && !media.paused && !media.seeking && media.readyState >= media.HAVE_FUTURE_DATA;
      return advances ? media!.playbackRate : 0;
    },
    get duration() {
      return media && isFinite(media.duration) ? media.duration : 0;
    },
  };
}
