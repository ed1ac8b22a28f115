// An editor's state, with every step before and after it. All of it outlasts a reload.
import { dropUnusedFiles } from './files.js';
import { notify } from './messages.js';
import { RecentWork } from './recent-work.js';
import { redraw } from './redraw.js';

/** The state is always read back from its text, so that a reload cannot give anything else. */
export interface Format<State> {
  write(state: State): string;
  read(text: string): State;
  /** A few words that tell it from other work in a list. */
  describe(state: State): string;
}

interface Saved {
  readonly steps: string[];
  readonly at: number;
  readonly address: string;
}

const MOST_STEPS = 500;
/** Web storage holds about five million characters for the whole site. */
const MOST_CHARACTERS = 1_500_000;
const SAVE_DELAY_MS = 400;
/** A pause in typing this long starts a new step. */
const GESTURE_PAUSE_MS = 1000;

export class Store<State> {
  state: State;
  /** The fragment that the page had when the work was last saved, if there was any work. */
  savedAddress?: string;
  readonly recent: RecentWork;
  /** Runs just before the work is saved. */
  beforeSave?: () => void;
  #steps: string[];
  #at = 0;
  #gesture?: { name: string; time: number };
  #timer?: number;
  /** Whether the user has edited the state since it was last kept. What was only looked at is no recent work. */
  #isEdited = false;

  constructor(
    private readonly key: string,
    readonly format: Format<State>,
    first: State,
  ) {
    this.#steps = [format.write(first)];
    this.state = format.read(this.#steps[0]);
    this.recent = new RecentWork(key);
    this.#restore();
    // Back can bring a page to life as it was left, though the tab has worked on in another since.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#restore());
    for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => this.save());
    document.addEventListener('visibilitychange', () => this.save());
  }

  get text(): string {
    return this.#steps[this.#at];
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#steps.length - 1;
  }

  /** Changes that follow each other under one `gesture`, such as a slider's, make one step. */
  change(next: State, gesture?: string): void {
    const text = this.format.write(next);
    if (text === this.text) return redraw();
    const time = performance.now();
    const last = this.#gesture;
    const goesOn = last && last.name === gesture && time - last.time < GESTURE_PAUSE_MS;
    this.#steps = [...this.#steps.slice(0, goesOn ? this.#at : this.#at + 1), text].slice(-MOST_STEPS);
    this.#goTo(this.#steps.length - 1);
    if (gesture) this.#gesture = { name: gesture, time };
  }

  /** A step to other work. The present one stays among the recent work. */
  open(other: State): void {
    if (this.format.write(other) === this.text) return redraw();
    this.#storing(() => this.#keepEdits());
    this.recent.startAnother();
    this.change(other);
    this.#isEdited = false;
  }

  /** Makes a state the only one, with nothing to undo. */
  startWith(state: State): void {
    this.#steps = [this.format.write(state)];
    this.#goTo(0);
    this.#isEdited = false;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#at - 1);
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#at + 1);
  }

  /** Saves the work soon. */
  touch(): void {
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Saves the work now, if it has changed. The steps furthest from the present one go first where room is short. */
  save(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.beforeSave?.();
    const steps = [...this.#steps];
    let at = this.#at;
    for (let size = steps.join('').length; size > MOST_CHARACTERS && steps.length > 1;) {
      const oldest = at > steps.length - 1 - at;
      size -= (oldest ? steps.shift() : steps.pop())!.length;
      if (oldest) at--;
    }
    this.#storing(() => {
      const saved: Saved = { steps, at, address: location.hash };
      const text = JSON.stringify(saved);
      sessionStorage[this.key] = text;
      this.#keepEdits();
      localStorage[this.key] = text;
    });
  }

  #storing(write: () => void): void {
    try {
      write();
    } catch {
      notify('This browser refuses to store your work. Copy it before you leave the page.');
    }
  }

  #keepEdits(): void {
    if (this.#isEdited) this.recent.keep(this.text);
    this.#isEdited = false;
  }

  /** A tab keeps to its own work. A new one starts with the last that any tab saved. */
  #restore(): void {
    try {
      const { steps, at, address }: Saved = JSON.parse(sessionStorage[this.key] ?? localStorage[this.key]);
      this.state = this.format.read(steps[at]);
      this.#steps = steps;
      this.#at = at;
      this.savedAddress = address;
      redraw();
      void dropUnusedFiles(JSON.stringify([localStorage, sessionStorage]));
    } catch {
      // There is no saved work.
    }
  }

  #goTo(at: number): void {
    this.#at = at;
    this.#isEdited = true;
    this.state = this.format.read(this.text);
    this.endGesture();
    this.touch();
    redraw();
  }
}
