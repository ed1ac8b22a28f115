// What a pass is drawn from.
import type { Uniforms } from '../../src/index.js';
import type { Channel } from './project.js';

/** The size and time for which a pass is drawn. A `Frame` is one. */
export interface Moment {
  readonly width: number;
  readonly height: number;
  readonly time: number;
  /** The steps of feedback before this one, in a shader that has feedback. */
  readonly step?: number;
}

/** The mouse or the keyboard. It fires `change`. */
export interface LiveInput extends EventTarget {
  /** It has had any input at all. */
  readonly used: boolean;
  /** Every pass has seen it, so a press is no longer new. */
  seen(): void;
}

export interface Sampling {
  readonly wrap: NonNullable<Channel['wrap']>;
  readonly nearest: boolean;
  readonly mipmaps: boolean;
}

/** What a pass gets for one channel. */
export interface Bound {
  /** Missing while it loads. */
  readonly texture?: Uniforms[string];
  /** Missing where it is the picture's own. */
  readonly size?: { width: number; height: number };
  readonly cube?: boolean;
  readonly input?: LiveInput;
}
