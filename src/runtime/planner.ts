import type { Frame, Size } from '../core/frame.js';
import { oncePerPage } from '../core/once-per-page.js';
import { Scope, type FileSettings, type ScopeOwner } from '../core/scope.js';
import { context, isLost } from '../gl/context.js';
import type { Picture } from '../picture/picture.js';

/** The tags that each tag's newest plan takes as inputs. */
export const tagInputs = oncePerPage('tag inputs', () => new WeakMap<Element, Set<Element>>());

interface Plan {
  scope: Scope;
  picture?: Picture;
}

export interface PlannerOptions {
  /** The outermost tag. */
  readonly element: HTMLElement;
  readonly fileSettings: FileSettings;
  readonly exported?: boolean;
  /** For a picture that is an input of other tags: the owners of their plans. */
  readonly users?: ReadonlySet<ScopeOwner>;
  plan(scope: Scope): Picture | undefined;
  /** There is something new to draw. `stale` says that it takes a new plan. */
  changed?(stale: boolean): void;
}

/**
 * Makes and owns the plans of one view, export or input. It holds the newest plan and the last good one, which keeps
 * drawing until the newest has loaded and compiled.
 */
export class Planner implements ScopeOwner {
  readonly element: HTMLElement;
  readonly fileSettings: FileSettings;
  readonly exported?: boolean;
  readonly users?: ReadonlySet<ScopeOwner>;
  period?: number;
  newest?: Plan;
  shown?: Plan;
  /** Why the newest plan will never show. */
  error?: Error;
  #stale = true;
  #touched = false;

  constructor(private readonly options: PlannerOptions) {
    this.element = options.element;
    this.fileSettings = options.fileSettings;
    this.exported = options.exported;
    this.users = options.users;
  }

  /** Something other than a value has changed since the newest plan was made. */
  get stale(): boolean {
    return this.#stale;
  }

  /** Values have changed since the last `update()`. */
  get touched(): boolean {
    return this.#touched;
  }

  readonly invalidate = (): void => {
    this.#stale = true;
    this.options.changed?.(true);
  };

  readonly redraw = (): void => {
    this.#touched = true;
    this.options.changed?.(false);
  };

  /** Takes in what has changed, and says whether that took a new plan. */
  update(size: Size): boolean {
    const { newest, shown } = this;
    if (this.#touched && !this.#stale) this.#stale = !newest!.scope.refresh();
    this.#touched = false;
    if (!this.#stale) return false;
    this.#stale = false;
    const scope = new Scope(this, size);
    const plan: Plan = { scope };
    this.newest = plan;
    this.error = undefined;
    tagInputs.set(scope.element, new Set());
    scope.run(() => {
      try {
        const picture = this.options.plan(scope);
        if (!scope.loading) plan.picture = picture;
      } catch (error) {
        this.error = error as Error;
      }
    });
    if (newest !== shown) newest?.scope.release();
    // The built-in example is no picture of a real subject, even while that loads or if it fails.
    if (shown?.scope.layout.standIn && !scope.layout.standIn) {
      shown.scope.release();
      this.shown = undefined;
    }
    return true;
  }

  /** The newest plan still waits for a file, or for work that an earlier result stands in for. */
  get loading(): boolean {
    const { loading, provisional } = this.newest!.scope;
    return (loading || provisional) && !this.error;
  }

  /** The newest plan has all its files, and waits only for its gates. */
  get pending(): boolean {
    return this.newest !== this.shown && !!this.newest?.picture;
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
    return !!this.shown?.picture && this.#open(this.shown, frame);
  }

  draw(frame: Frame): void {
    const { scope, picture } = this.shown!;
    try {
      for (const step of scope.steps) step(frame);
      picture!.draw(frame);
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
    this.newest = undefined;
    this.shown = undefined;
    this.#stale = true;
  }

  #open(plan: Plan, frame: Frame): boolean {
    const { gates } = plan.scope;
    let open = true;
    try {
      context();
      // Every gate is asked, so that all programs compile at the same time.
      for (const gate of gates) open = gate.ready(frame) && open;
      return open;
    } catch (error) {
      this.#fail(plan, error);
      return false;
    }
  }

  #fail(plan: Plan, error: unknown): void {
    // GL calls return null once the context is lost, which is no fault of the plan's.
    if (isLost()) return;
    plan.picture = undefined;
    this.error = error as Error;
  }
}
