import type { LoadState } from '../runtime/host.js';

/** What CSS sees of a tag in `:state()`, and screen readers in its role and name. */
export class TagStates {
  loadState?: LoadState;
  readonly #internals?: ElementInternals;
  /** It is held, because WebKit's `has()` forgets the states once the set has been collected as garbage. */
  readonly #states?: CustomStateSet;
  #mark?: string;

  constructor(private readonly tag: HTMLElement) {
    try {
      this.#internals = tag.attachInternals();
      this.#states = this.#internals.states;
    } catch {
      // A subclass has taken them, and with them the tag's role and states.
    }
    this.setLoadState('loading');
  }

  set(state: string, on: boolean): void {
    const states = this.#states;
    if (states && states.has(state) !== on) states[on ? 'add' : 'delete'](state);
  }

  /** Says whether that is a change. */
  setLoadState(state: LoadState): boolean {
    if (state === this.loadState) return false;
    if (this.loadState) this.set(this.loadState, false);
    this.set(state, true);
    this.loadState = state;
    return true;
  }

  /** A selector that matches this tag alone. */
  get selector(): string | undefined {
    if (!this.#states) return;
    this.#mark ??= `tag-${Math.random().toString(36).slice(2)}`;
    this.set(this.#mark, true);
    return `:state(${this.#mark})`;
  }

  /** An image's children are hidden from screen readers, so a tag with content of its own names its picture instead. */
  name(alt: string, picture: HTMLElement): void {
    const named = alt && (this.tag.textContent.trim() ? picture : this.#internals);
    for (const target of [picture, this.#internals]) {
      const names = target === named;
      if (target && (names || target.role))
        Object.assign(target, { role: names ? 'img' : null, ariaLabel: names ? alt : null });
    }
  }
}
