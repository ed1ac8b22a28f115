import { oncePerPage } from './once-per-page.js';

/** Page-wide settings. */
export interface Settings {
  /** Stops every tag and clock on the page where it is, for a pause button. `play()` does not override it. */
  paused: boolean;
  /** The most device pixels that all moving tags together draw in one frame. Past it the largest render smaller. */
  pixelBudget: number;
  /** Tags far from the screen are prepared while the files, images and bakes of all tags take fewer bytes than this. */
  memoryBudget: number;
  /** Origins, besides its own, whose files a glTF or shader file may name. `'*'` allows all. */
  origins: readonly string[];
  /** How pictures reach the tags' canvases. It is read once, when the context is made. */
  presenter: 'auto' | 'share' | 'copy';
}

export const settings = oncePerPage<Settings>('settings', () => ({
  paused: false,
  pixelBudget: 4096 * 4096,
  memoryBudget: 16 * 2 ** 20,
  origins: [],
  presenter: 'auto',
}));

/** These are called when `paused` has changed. */
export const pauseListeners = oncePerPage('pause listeners', () => new Set<() => void>());

/** Changes page-wide settings. */
export function configure(changes: Partial<Settings>): void {
  const wasPaused = settings.paused;
  Object.assign(settings, changes);
  settings.paused = !!settings.paused;
  if (settings.paused !== wasPaused) for (const listener of pauseListeners) listener();
}
