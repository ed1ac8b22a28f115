import { isLost } from '../gl/context.js';
import { Scope, type Picture, type Frame, type Size } from '../core/scope.js';

/** What a painting needs of its tag. */
export interface Subject {
  readonly element: HTMLElement;
  plan(scope: Scope): Picture | undefined;
}

interface Plan {
  scope: Scope;
  drawing?: Picture;
}

/** Holds a tag's newest plan and its last good one, which keeps drawing until the newest has loaded and compiled. */
export class Painting {
  newest?: Plan;
  shown?: Plan;
  /** Why the newest plan will never show. */
  error?: Error;

  constructor(
    private readonly subject: Subject,
    private readonly invalidate: () => void,
  ) {}

  plan(size: Size): void {
    const previous = this.newest;
    const scope = new Scope(this.subject.element, size, this.invalidate);
    const plan: Plan = (this.newest = { scope });
    this.error = undefined;
    try {
      const drawing = this.subject.plan(scope);
      if (!scope.loading) plan.drawing = drawing;
    } catch (error) {
      this.error = error as Error;
    }
    if (previous !== this.shown) previous?.scope.release();
  }

  /** The newest plan has all its files, and waits only for its gates. */
  get pending(): boolean {
    return this.newest !== this.shown && !!this.newest?.drawing;
  }

  /** Shows the newest plan if its gates are open, and says whether that happened. */
  advance(frame: Frame): boolean {
    if (!this.pending || !this.#open(this.newest!, frame)) return false;
    this.shown?.scope.release();
    this.shown = this.newest;
    return true;
  }

  /** Whether the shown plan can draw this frame. */
  ready(frame: Frame): boolean {
    return !!this.shown?.drawing && this.#open(this.shown, frame);
  }

  draw(frame: Frame): void {
    try {
      this.shown!.drawing!.draw(frame);
    } catch (error) {
      this.#fail(this.shown!, error);
    }
  }

  idle(): void {
    this.shown?.scope.gates.forEach((gate) => gate.idle?.());
  }

  dispose(): void {
    this.idle();
    this.newest?.scope.release();
    this.shown?.scope.release();
    this.newest = this.shown = undefined;
  }

  #open(plan: Plan, frame: Frame): boolean {
    const { gates } = plan.scope;
    let open = true;
    try {
      // Every gate is asked, so that all programs compile at the same time.
      for (let i = 0; i < gates.length; i++) open = gates[i].ready(frame) && open;
      return open;
    } catch (error) {
      this.#fail(plan, error);
      return false;
    }
  }

  #fail(plan: Plan, error: unknown): void {
    // GL calls return null once the context is lost, which is no fault of the plan's.
    if (isLost()) return;
    plan.drawing = undefined;
    this.error = error as Error;
  }
}
