import { choice, flag, text } from '../../src/index.js';

export const params = {
  /** What drives the time: the page's clock, the nearest scroller's position, or the clock's way through that scroller. @group Source */
  timeline: choice('time', ['time', 'scroll', 'view']),
  /** When a clock that keeps its own time begins: at once, or when it first comes well into view. @group Source */
  start: choice('load', ['load', 'view']),
  /** The direction of scrolling that `scroll` and `view` follow. @group Source */
  axis: choice('y', ['y', 'x']),
  /** The id of an audio or video element to follow. It wins over `timeline`. @group Source */
  media: text(),
  /** Shows a play button and a scrubber under the clock's content. @group Controls */
  controls: flag(),
  /** The button's name for screen readers while the clock is paused. @group Controls */
  playLabel: text('Play'),
  /** Its name while the clock plays. @group Controls */
  pauseLabel: text('Pause'),
  /** The scrubber's name. @group Controls */
  seekLabel: text('Time'),
};
