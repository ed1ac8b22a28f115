// Every kind of motion. The grammar and the playground derive from this table, so a new kind is an entry and its driver.
import type * as drivers from './drivers.js';

export interface MotionKind {
  /** What an editor calls it. */
  readonly label: string;
  /** The names of its usual stops, though it takes more. `any` is two or more, unnamed. With none, it gives a point. */
  readonly stops: readonly string[] | 'any';
  /** The default timing, in seconds and as a CSS easing. */
  readonly duration: number;
  readonly easing: string;
  /** The function in `drivers.ts` that gives its progress. A page without motions never loads those. */
  readonly drive: keyof typeof drivers;
  /** Its progress until it has been driven: 0 unless given. */
  readonly start?: number;
  /** It goes on from its last stop to its first, and eases each leg by itself. */
  readonly cyclic?: boolean;
  /** It is a function of time, so it moves in an export. The others keep their present value there. */
  readonly timed?: boolean;
  /** Once begun, it does not start again when its tag is moved. */
  readonly playsOnce?: boolean;
}

// prettier-ignore
const KINDS = {
  hover:          { label: 'On hover',                 stops: ['at rest', 'hovered'], duration: 0.3,  easing: 'ease',        drive: 'onHover' },
  press:          { label: 'While pressed',            stops: ['at rest', 'pressed'], duration: 0.15, easing: 'ease-out',    drive: 'onPress' },
  view:           { label: 'When first seen',          stops: ['before', 'after'],    duration: 1.2,  easing: 'ease-out',    drive: 'whenSeen', playsOnce: true },
  scroll:         { label: 'With the scroll',          stops: 'any',                  duration: 0,    easing: 'linear',      drive: 'withScroll' },
  'scroll-speed': { label: "With the scroll's speed",  stops: ['at rest', 'fast'],    duration: 0.5,  easing: 'linear',      drive: 'withScrollSpeed' },
  'pointer-x':    { label: 'With the pointer, across', stops: ['left', 'right'],      duration: 0.35, easing: 'linear',      drive: 'acrossPointer', start: 0.5 },
  'pointer-y':    { label: 'With the pointer, down',   stops: ['top', 'bottom'],      duration: 0.35, easing: 'linear',      drive: 'downPointer', start: 0.5 },
  pointer:        { label: 'At the pointer',           stops: [],                     duration: 0.35, easing: 'linear',      drive: 'atPointer' },
  sound:          { label: 'With the sound',           stops: ['silent', 'loud'],     duration: 0.5,  easing: 'linear',      drive: 'withSound', timed: true },
  bass:           { label: 'With the bass',            stops: ['silent', 'loud'],     duration: 0.5,  easing: 'linear',      drive: 'withBass', timed: true },
  treble:         { label: 'With the treble',          stops: ['silent', 'loud'],     duration: 0.5,  easing: 'linear',      drive: 'withTreble', timed: true },
  loop:           { label: 'In a loop',                stops: 'any',                  duration: 4,    easing: 'ease-in-out', drive: 'withTime', cyclic: true, timed: true },
} satisfies Record<string, MotionKind>;

export type MotionName = keyof typeof KINDS;

export const MOTION_KINDS: Record<MotionName, MotionKind> = KINDS;

export const givesPoint = (name: MotionName): boolean => MOTION_KINDS[name].stops.length === 0;
