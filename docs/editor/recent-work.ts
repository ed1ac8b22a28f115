// The last state of each piece of work that was made in this browser. A tab writes only to its own, so none is overwritten.

export interface Kept {
  /** The state, as its editor writes it. */
  readonly text: string;
  /** When it was last edited, as `Date.now()` gives it. */
  readonly time: number;
}

const MOST_KEPT = 30;
/** Web storage holds about five million characters for the whole site. */
const MOST_CHARACTERS = 750_000;
/** So many are kept, however large they are. */
const FEWEST_KEPT = 2;

const newId = (): string => Math.random().toString(36).slice(2);

export class RecentWork {
  #id = newId();

  constructor(private readonly key: string) {
    // The id is in the session only between two pages. A duplicated tab copies the session, and must not share the id.
    this.#takeId();
    addEventListener('pageshow', () => this.#takeId());
    addEventListener('pagehide', () => this.#leaveId());
  }

  /** The newest first. */
  get all(): Kept[] {
    return this.#entries().map(([, kept]) => kept);
  }

  /** Takes the place of what this tab last kept. It throws if the browser refuses. */
  keep(text: string): void {
    const kept: Kept = { text, time: Date.now() };
    localStorage[`${this.key}:${this.#id}`] = JSON.stringify(kept);
    let size = 0;
    for (const [i, [name, each]] of this.#entries().entries()) {
      size += each.text.length;
      if (i >= MOST_KEPT || (i >= FEWEST_KEPT && size > MOST_CHARACTERS)) localStorage.removeItem(name);
    }
  }

  /** Leaves what this tab has kept as it is from now on. */
  startAnother(): void {
    this.#id = newId();
  }

  #entries(): [name: string, kept: Kept][] {
    try {
      return Object.keys(localStorage)
        .filter((name) => name.startsWith(`${this.key}:`))
        .map((name): [string, Kept] => [name, JSON.parse(localStorage[name])])
        .sort(([, a], [, b]) => b.time - a.time);
    } catch {
      return [];
    }
  }

  #takeId(): void {
    try {
      this.#id = sessionStorage[`${this.key}-id`] ?? this.#id;
      sessionStorage.removeItem(`${this.key}-id`);
    } catch {
      // The browser refuses storage, which the first save reports.
    }
  }

  #leaveId(): void {
    try {
      sessionStorage[`${this.key}-id`] = this.#id;
    } catch {
      // The next page then keeps its work apart from this one's.
    }
  }
}
