import type { Host } from './host.js';
import type { Painting } from './painting.js';

/** Fires `error` once for each cause, and `load` once the first frame of new files is drawn or not needed. */
export class LoadEvents {
  #files?: string;
  #announce = false;
  #error?: string;

  constructor(
    private readonly host: Host,
    private readonly painting: Painting,
  ) {}

  /** A new plan has been made. */
  planned(): void {
    const { scope, picture } = this.painting.newest!;
    this.#announce = !!picture && scope.files.join() !== this.#files;
  }

  /** `owed` says that a frame of the newest plan is still to be drawn. */
  report(owed: boolean): void {
    const { error, newest } = this.painting;
    if (error) {
      if (error.message !== this.#error) this.host.emit('error', error);
      this.#error = error.message;
      this.#files = undefined;
    } else if (this.#announce && !owed) {
      this.#announce = false;
      this.#error = undefined;
      this.#files = newest!.scope.files.join();
      this.host.emit('load');
    }
  }
}
