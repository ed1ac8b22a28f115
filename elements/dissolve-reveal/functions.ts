import type { Preset } from '../../src/index.js';
import type { params } from './params.js';
import { playOf } from './play.js';
import type { presets } from './presets.js';

/** The attributes of `<dissolve-reveal>`, by the names of their properties. */
export type DissolveOptions = Omit<Preset<typeof params>, 'progress' | 'loop' | 'gone' | 'duration'> & {
  preset?: keyof typeof presets;
  /** Seconds, or a time such as `400ms`. */
  duration?: number | string;
  bloom?: number;
};

/** After this many milliseconds with no picture, CSS fades the element. */
const LONGEST_WAIT = 1000;

async function play(element: HTMLElement | null, goal: 0 | 1, attributes: DissolveOptions): Promise<void> {
  if (element?.nodeType === Node.ELEMENT_NODE) await playOf(element).to(goal, { attributes, wait: LONGEST_WAIT });
  else console.warn(`${goal ? 'reveal' : 'dissolve'}() needs an element, and was given ${element}.`);
}

/** Plays an element out. It then keeps its room and stays hidden, until it is removed or given to `reveal()`. */
export const dissolve = (element: HTMLElement | null, options: DissolveOptions = {}): Promise<void> =>
  play(element, 0, options);

/** Plays an element in. It also undoes `dissolve()`, and turns one round that is under way. */
export const reveal = (element: HTMLElement | null, options: DissolveOptions = {}): Promise<void> =>
  play(element, 1, options);
