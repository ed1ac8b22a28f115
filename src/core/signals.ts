import { computed, signal, untracked } from '@preact/signals-core';
import { oncePerPage } from './once-per-page.js';

export type { ReadonlySignal, Signal } from '@preact/signals-core';

/** Values are signals, so a plan knows which of them it has read. Tags from two copies of the library share one graph. */
export const signals = /* @__PURE__ */ oncePerPage('signals', () => ({ computed, signal, untracked }));
