import { scrollProgress, watchScroll, type ClockElement, type ClockLink, type TimeSource } from '../../src/index.js';

/** The seconds that the whole way stands for, on a clock without a `duration`. */
const DEFAULT_DURATION = 10;

/** Time from the nearest scroller's position (`scroll`), or from the clock's way across it (`view`). */
export function scrollSource(
  clock: ClockElement,
  kind: 'scroll' | 'view',
  axis: 'x' | 'y',
  { signal, changed }: ClockLink,
): TimeSource {
  const duration = clock.duration || DEFAULT_DURATION;
  const measure = (): number => duration * scrollProgress(clock, kind, axis);
  let measured = measure();
  const source = { time: measured, rate: 0, duration };
  function update(): void {
    const time = measure();
    if (time === measured) return;
    measured = time;
    source.time = time;
    changed();
  }
  watchScroll(clock, update, signal);
  return source;
}
