// How far a tag has played, which the page needs to know before the code that draws is there.
import type { Picture, Reveal } from '../../src/index.js';
import { Gone } from '../../src/kit.js';
import { PATTERNS } from './patterns.js';
import type { Play } from './play.js';
import { drivenProgress, isFinished, type Settings } from './timing.js';

/** The newest play of each tag on the page. */
export const plays = new WeakMap<Element, Play>();

/** The seconds that a tag's text takes to play in. Until it has been measured, those of one unit stand in. */
export const totalOf = (element: Element, settings: Pick<Settings, 'duration' | 'pattern'>): number =>
  plays.get(element)?.total ?? settings.duration ?? PATTERNS[settings.pattern].duration;

/** How far each tag had last played in by itself, which is where `gone` takes over. */
export const lastShown = new WeakMap<Element, number>();

/** Whether it needs frames, and the age at which that ends. */
export function activityOf(settings: Settings, element: Element, end: number): Pick<Picture, 'animated' | 'until'> {
  const gone = Gone.of(element);
  if (gone?.playing || gone?.leaving) return { animated: gone.playing };
  const endless = settings.pattern === 'wave' || (settings.loop && settings.progress === null);
  return { animated: endless || end > 0, until: endless ? Infinity : end };
}

export function reveal(settings: Settings, element: HTMLElement): Reveal {
  const play = plays.get(element);
  const total = totalOf(element, settings);
  const end = play?.end() ?? (settings.progress === null ? total : 0);
  return {
    ...activityOf(settings, element, end),
    presence(frame) {
      const entered = isFinished(frame) || !end ? 1 : Math.min(1, Math.max(0, frame.age / Math.min(total, end)));
      const progress = drivenProgress(frame, settings, element, total) ?? entered;
      if (settings.progress === null && !Gone.of(element)?.playing) lastShown.set(element, progress);
      return 1 - (1 - progress) * (Gone.of(element)?.leaving ? 1 : 1 - settings.dim);
    },
    changes: (frame) => !!play?.changes(frame),
  };
}
