// One source of sound, as all the tags that listen to it share it.
import { oncePerPage } from '../../core/once-per-page.js';
import type { Analysis, AudioSource, Report } from './source.js';

/** A source's analysis, which runs from its first listener until a moment after its last. */
export class Sound {
  /** Missing while its code loads, and if that has failed. */
  analysis?: Analysis;
  /** Why it cannot be heard. */
  warning?: string;
  #loadingCode = false;
  readonly #listeners = new Set<() => void>();
  #running?: AbortController;

  constructor(readonly source: AudioSource) {}

  loads(time?: number): boolean {
    return this.analysis?.loads(time) ?? this.#loadingCode;
  }

  /** `changed` is called when it starts, stops, seeks or has loaded something. */
  addListener(changed: () => void): void {
    this.#listeners.add(changed);
    if (!this.#running) void this.#start();
  }

  removeListener(changed: () => void): void {
    this.#listeners.delete(changed);
    // A tag that is moved, or whose motion is rewritten, is back at once.
    setTimeout(() => {
      if (this.#listeners.size) return;
      this.#running?.abort();
      this.#running = undefined;
      this.analysis = undefined;
    });
  }

  async #start(): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const report: Report = {
      changed: () => this.#listeners.forEach((changed) => changed()),
      warn: (message) => {
        this.warning = message;
        report.changed();
      },
    };
    this.warning = undefined;
    this.#loadingCode = true;
    try {
      const { analyse } = await import('./analyse.js');
      if (!signal.aborted) this.analysis = analyse(this.source, report, signal);
    } catch (error) {
      this.warning = `cannot listen to its audio: ${(error as Error).message}`;
    }
    this.#loadingCode = false;
    report.changed();
  }
}

const sounds = oncePerPage('sounds', () => new WeakMap<AudioSource, Sound>());

export function soundOf(source: AudioSource): Sound {
  const sound = sounds.get(source) ?? new Sound(source);
  sounds.set(source, sound);
  return sound;
}
