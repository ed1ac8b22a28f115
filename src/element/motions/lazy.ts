import { signals } from '../../core/signals.js';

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
