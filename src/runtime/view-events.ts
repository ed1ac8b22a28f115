import type { Host } from './host.js';
import type { Planner } from './planner.js';

/** Fires `error` once for each cause, and `load` once the first frame of new files is drawn or not needed. It keeps the tag's state and its poster in step. */
export class ViewEvents {
  #files?: string;
  #announce = false;
  #error?: string;
  #poster = true;
  /** The newest plan names other files than were last announced. */
  #waits = true;

  constructor(
    private readonly host: Host,
    private readonly planner: Planner,
  ) {}

  /** A new plan has been made. */
  planned(): void {
    const { scope, picture } = this.planner.newest!;
    this.#waits = scope.files.join() !== this.#files;
    this.#announce = !!picture && this.#waits;
  }

  /** `owed` says that a frame of the newest plan is still to be drawn. */
  report(owed: boolean): void {
    const { error, newest, shown } = this.planner;
    if (error) {
      if (error.message !== this.#error) this.host.emit('error', error);
      this.#error = error.message;
      this.#files = undefined;
    } else if (this.#announce && !owed) {
      this.#announce = false;
      this.#waits = false;
      this.#error = undefined;
      this.#files = newest!.scope.files.join();
      this.host.emit('load');
    }
    // Work that only follows new values, such as a bake, does not make a tag that has its files load again.
    this.host.setState(error ? 'error' : this.#waits ? 'loading' : 'ready');
    if (!this.#poster || !shown?.picture || owed) return;
    this.#poster = false;
    this.host.showPoster(false);
  }
}
