import { signals } from '../../core/signals.js';
import type { Param } from '../../params/param.js';

const MOTION = /^(hover|press|view|scroll|pointer(-[xy])?|loop)\s*\(/i;

/** Whether a value is meant as a motion. Text and file names may look like one. */
export const isMotion = (input: unknown, { kind }: Param): input is string =>
  typeof input === 'string' && kind !== 'text' && kind !== 'map' && kind !== 'size' && MOTION.test(input);

type Code = typeof import('./motion-set.js');

/** The code for motions, which the first one on a page fetches. Plans wait while it is `loading`. */
export const motionCode = {
  loading: undefined as Promise<unknown> | undefined,
  loaded: signals.signal<Code | undefined>(undefined),
  get(): Code | undefined {
    const { value } = this.loaded;
    if (!value)
      this.loading ??= import('./motion-set.js').then((code) => {
        this.loading = undefined;
        this.loaded.value = code;
      });
    return value;
  },
};
