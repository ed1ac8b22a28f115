// How a tag's own text plays: in when it is first seen, by its `progress`, and by its changes.
import { cyclesAt, frac, type Frame, type Scope } from '../../src/index.js';
import { Gone, grown, type Edges, type MovingText } from '../../src/kit.js';
import { caretOf, LINGER } from './caret.js';
import { useCast, type Cast } from './cast.js';
import { companionMover } from './companions.js';
import { Change, glideLeft, LONG_AGO, type Leaving, type Shown } from './history.js';
import { useSheet, useSheets, WAVE_HEIGHT, type Moment, type Staging } from './sheet.js';
import type { Schedule } from './table.js';
import { drivenProgress, isFinished, LEAVING_SPEED, timingOf } from './timing.js';

/** One plan's way of showing the text. Times are ages. */
export interface Play {
  /** The seconds that all of the text takes to play in. */
  readonly total: number;
  /** When it comes to rest by itself; 0 if it has nothing to play. */
  end(): number;
  /** It has a change to play whose end is not known until the next frame. */
  pending(): boolean;
  /** All that it may paint, in pixels from the box's top left. */
  readonly reach: Edges[];
  readonly casts: Cast[];
  /** Whether it differs from the page's own text, even if all of it has played in. */
  changes(frame: Frame): boolean;
  /** Runs before each frame. */
  step(frame: Frame): void;
  draw(frame: Frame): void;
}

export const shifted = (edges: Edges, by: readonly number[]): Edges =>
  edges.map((edge, side) => edge + by[side % 2]) as Edges;

/** The wave for a frame. It lies flat in a still that stands in for motion. */
export function waveAt(frame: Frame, { settings, look, duration }: Staging): Moment['wave'] {
  if (settings.pattern !== 'wave' || isFinished(frame)) return;
  return [WAVE_HEIGHT * look.distance, frac(cyclesAt(frame, 1 / duration))];
}

function useLeaving(scope: Scope, text: MovingText, leaving: Leaving, origin: readonly number[], staging: Staging) {
  const cast = useCast(scope, text, leaving.lettering, 'leaving', staging.settings);
  const sheet = useSheet(scope, cast, staging, () => ({ turns: leaving.starts, starts: leaving.starts }));
  const offset = [0, 1].map((axis) => Math.round(leaving.origin[axis] - origin[axis])) as [number, number];
  return {
    reach: shifted(sheet.reach, offset),
    draw(frame: Frame): void {
      const seconds = frame.age - (leaving.at ?? LONG_AGO);
      if (seconds >= 0 && seconds < leaving.seconds)
        sheet.draw(frame, { clock: seconds * LEAVING_SPEED, byTurn: false, leaving: true, offset });
    },
  };
}

export function usePlay(scope: Scope, element: Element, text: MovingText, cast: Cast, staging: Staging): Play {
  const { settings } = staging;
  const timing = timingOf(cast.units.length, settings);
  const origin = text.setting?.origin ?? [0, 0];
  const isDriven = scope.derive(() => settings.progress !== null || settings.loop);
  const change = new Change(scope, cast, origin, timing, settings, !isDriven);
  const waves = settings.pattern === 'wave';
  const linger = settings.pattern === 'type' && cast.units.length ? LINGER : 0;
  let shown: Shown;
  const schedule = (): Schedule => ({ turns: timing.turns, starts: shown.starts, glides: shown.glides });
  const sheet = (change.isFirst || cast.sources.length ? useSheet : useSheets)(scope, cast, staging, schedule);
  const leaving = change.leaving && useLeaving(scope, text, change.leaving, origin, staging);
  const moveCompanions = companionMover(text.setting?.companions ?? [], cast, staging);
  const turnCaret = linger ? caretOf(cast, timing.turns) : undefined;
  let startCaret: typeof turnCaret;
  // A wave is there from the start, and so is a text that has come back after being gone.
  const skipsEntrance = (): boolean => (waves || Gone.of(element)?.presence !== undefined) && shown?.isFirst !== false;
  const end = (): number => (isDriven || skipsEntrance() || (!cast.units.length && !leaving) ? 0 : change.end + linger);
  const rests = (frame: Frame): boolean => isFinished(frame) || frame.age >= end();

  function momentOf(frame: Frame): Moment {
    const wave = waveAt(frame, staging);
    const progress = drivenProgress(frame, settings, element, timing.total);
    if (progress === undefined && !rests(frame)) {
      startCaret ??= turnCaret && caretOf(cast, shown.starts);
      const { age } = frame;
      return { clock: age, byTurn: false, wave, glide: glideLeft(shown, age), caret: startCaret?.(age) };
    }
    if (progress === undefined || progress >= 1) return { clock: -LONG_AGO, byTurn: true, wave };
    const clock = progress * timing.total;
    return { clock, byTurn: true, wave, caret: progress > 0 ? turnCaret?.(clock, 0) : undefined };
  }

  return {
    total: timing.total,
    end,
    pending: () => change.pending,
    reach: [grown(sheet.reach, change.farthestGlide), ...(leaving ? [leaving.reach] : [])],
    casts: [cast],
    changes: (frame) => change.pending || !rests(frame) || !!waveAt(frame, staging)?.[0],
    step(frame) {
      shown = change.shownAt(frame);
    },
    draw(frame) {
      const moment = momentOf(frame);
      if (!frame.exported) {
        moveCompanions(moment, schedule());
        text.setting?.makeRoom(0);
      }
      if (!moment.byTurn) leaving?.draw(frame);
      const atRest = moment.clock === -LONG_AGO && !moment.wave;
      if (atRest && sheet.isOneSource && cast.shaded) cast.shaded.draw(frame);
      else sheet.draw(frame, moment);
    },
  };
}
