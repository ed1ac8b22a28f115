import { blankFrame, type Frame, type Size } from '../core/frame.js';
import { gpu, isLost } from '../gl/context.js';
import type { Picture } from '../picture/picture.js';
import { fitFrame, largestScale } from './frame-size.js';
import type { Host } from './host.js';
import { ViewEvents } from './view-events.js';
import { ViewPacer } from './pacer.js';
import { Planner } from './planner.js';
import { ViewCanvas } from './presenters/view-canvas.js';
import { restScale } from './quality/demand.js';
import { policy } from './quality/policy.js';
import { renderer, type DrawableView } from './renderer.js';
import { ViewWaiters, whenPresented } from './waiters.js';

/** A hidden tag still loads its files, as an image does, and plans for this size. */
const SIZE_WHILE_HIDDEN: Size = { width: 64, height: 64, pixelRatio: 1 };

/**
 * - `unmeasured`: its size, or whether it can be seen, is not known yet.
 * - `unseen`: it is off screen or hidden, and draws only for `whenDrawn()` and for paper.
 * - `resting`: it draws only when something changes.
 * - `moving`: it will be drawn again in the frames that follow.
 * - `aside`: it cannot be drawn well enough, so the page shows its own content.
 */
export type ViewState = 'unmeasured' | 'unseen' | 'resting' | 'moving' | 'aside';

/** The frame loop, as a view sees it. */
export interface Loop {
  add(view: View): void;
  remove(view: View): void;
  /** Has the view stepped in the next frame. */
  wake(view: View): void;
  /** There is time left in this frame to make a plan, and to start a compile. */
  readonly mayPlan: boolean;
  readonly mayLink: boolean;
  planned(milliseconds: number): void;
}

/** Something that shows a view's picture in another tag. */
export interface ViewReader {
  /** `stale` says that it takes a new plan; otherwise values or the time have changed. */
  changed(stale: boolean): void;
  /** Copies the picture into the view's own frame, if it has one that is the same. */
  reuse?(frame: Frame): boolean;
}

/** The motions of one tag of a picture. */
export interface ViewMotions {
  /** Brings their values to a frame, and says whether they will go on changing. */
  advance(frame: Frame): boolean;
  /** A value of that frame is not final, as its sound is still being decoded. */
  readonly loading: boolean;
}

/** One host as the frame loop sees it. It decides, frame by frame, whether there is anything to draw. */
export class View implements DrawableView {
  readonly frame = blankFrame();
  readonly element: HTMLElement;
  readonly planner: Planner;
  readonly canvas: ViewCanvas;
  readonly readers = new Set<ViewReader>();
  readonly motions = new Set<ViewMotions>();
  readonly #waiters = new ViewWaiters();
  readonly #pacer = new ViewPacer(this);
  readonly #events: ViewEvents;
  #state: ViewState = 'unmeasured';
  #size?: Size;
  #visible?: boolean;
  #due = false;
  #scale = 1;
  #suspended = false;

  constructor(
    readonly host: Host,
    private readonly loop: Loop,
  ) {
    this.element = host.element;
    this.planner = new Planner({
      element: host.element,
      fileSettings: host.fileSettings,
      plan: host.plan,
      changed: (stale) => this.#changed(stale),
    });
    this.canvas = new ViewCanvas(host.box);
    this.#events = new ViewEvents(host, this.planner);
  }

  get state(): ViewState {
    return this.#state;
  }

  get moving(): boolean {
    return this.#state === 'moving';
  }

  /** The box. It is 0 by 0 while hidden, and unknown until first measured. */
  get size(): Size | undefined {
    return this.#size;
  }

  /** On or near the screen. A busy page can take several frames to say so. */
  get visible(): boolean | undefined {
    return this.#visible;
  }

  /** The picture that it shows, or will show in this frame. */
  get picture(): Picture | undefined {
    return this.planner.shown?.picture;
  }

  get pageContent(): boolean {
    return !!this.planner.shown?.scope.layout.pageContent;
  }

  get colorSpace(): PredefinedColorSpace {
    return this.planner.shown?.scope.layout.wideGamut ? 'display-p3' : 'srgb';
  }

  get due(): boolean {
    return this.#due;
  }

  get scale(): number {
    return this.#scale;
  }

  get interval(): number {
    return this.#pacer.interval;
  }

  get awaited(): boolean {
    return this.#waiters.any;
  }

  /** Joins the frame loop, and plans as soon as it has a size. */
  connect(): void {
    this.loop.add(this);
    this.invalidate();
  }

  /** Leaves the frame loop. It keeps its canvas as it is, and lets go of everything else. */
  disconnect(): void {
    this.loop.remove(this);
    this.#enter('unmeasured');
    this.planner.dispose();
    this.#size = undefined;
    this.#visible = undefined;
    this.#due = false;
    this.#pacer.outdate('picture');
    this.#waiters.resolve();
  }

  resize(size: Size): void {
    const last = this.#size;
    this.#size = size;
    if (last?.width !== size.width || last.height !== size.height || last.pixelRatio !== size.pixelRatio)
      this.invalidate();
  }

  /** Says whether the box is on or near the screen, and not hidden. */
  setVisible(visible: boolean): void {
    // A box that is not rendered may never be measured.
    this.#size ??= { width: 0, height: 0, pixelRatio: 1 };
    this.#visible = visible;
    // Planning now lets the shaders compile before the next frame instead of during it.
    if (visible && this.planner.stale) this.step(false);
    this.loop.wake(this);
  }

  /** Asks for a new plan. */
  readonly invalidate = (): void => this.planner.invalidate();

  /** Values have changed, or something else that the plan draws from. */
  readonly redraw = (): void => this.planner.redraw();

  /** Time has jumped or changed pace, or a motion has something new. */
  timeChanged(): void {
    if (this.planner.shown?.scope.scheduled) this.redraw();
    else this.#changed(false);
  }

  /** Its canvas must be drawn again, though nothing has changed. */
  repaint(): void {
    this.#pacer.outdate('picture');
    this.loop.wake(this);
  }

  /** Resolves once the present values and files are drawn, also off screen, or have failed. */
  whenDrawn(): Promise<void> {
    this.invalidate();
    return this.#waiters.add();
  }

  /** Tells the host that the canvas is no longer kept up to date. The next good picture ends that. */
  suspend(): void {
    this.#pacer.outdate('picture');
    this.#setSuspended(true);
  }

  /** Decides what to do in this frame, and gives the seconds until it needs another: 0 for the next, or `Infinity`. */
  step(urgent: boolean): number {
    const { frame, planner } = this;
    const size = this.#size;
    const visible = this.#visible;
    this.#due = false;
    // Wait until it is known whether the tag is on screen. An unseen tag is drawn at full size, outside the pixel budget.
    if (!size || (visible === undefined && !urgent)) return Infinity;
    if (isLost()) this.suspend();
    const wanted = visible || urgent || this.awaited;
    const shows = wanted && size.width > 0 && !isLost();
    const awaitsPlan = planner.stale || planner.pending;
    frame.urgent = urgent;
    if (shows) this.host.readTime(frame, !!visible);
    const inMotion = shows && this.advanceMotions(frame);
    const changed = wanted && (planner.stale || planner.touched);
    if (changed && !urgent && !this.loop.mayPlan) return 0;
    const replanned = changed && this.#update(size);
    const advanced = shows && this.#advancePlan();
    let wait = Infinity;
    if (shows && this.picture) wait = this.#schedule(inMotion && !!visible);
    else this.#enter(visible ? 'resting' : 'unseen');
    // A frame is owed that cannot be drawn yet.
    const busy = (shows && planner.pending) || (wait < Infinity && !this.moving && this.#state !== 'aside');
    const repaints = this.#due && this.#pacer.outdated;
    this.#events.report(busy || repaints);
    if (this.awaited && !planner.loading) {
      const stillChanges = advanced || (!this.moving && (changed || repaints || (this.#due && !frame.rate)));
      // A motion changes values in every frame, so under one only the plan that was asked for is waited for.
      const unsettled = busy || (shows && this.motionsLoading) || (inMotion ? awaitsPlan : replanned || stillChanges);
      return this.#waiters.frame(unsettled) ? 0 : Infinity;
    }
    // A script that sets a value in each frame may run after the loop, and could then only wake it for the frame after.
    return (shows && planner.pending) || (changed && this.#due) ? 0 : wait;
  }

  /** Takes in what has changed while it is off screen, and draws nothing. */
  prepare(): void {
    this.#update(this.#size!);
    this.#events.report(false);
  }

  get motionsLoading(): boolean {
    return [...this.motions].some((motions) => motions.loading);
  }

  advanceMotions(frame: Frame): boolean {
    let moving = false;
    for (const motions of this.motions) moving = motions.advance(frame) || moving;
    return moving;
  }

  fit(maxPixels: number): void {
    this.#scale = this.moving && !this.frame.urgent ? policy.scaleOf(this, maxPixels) : restScale(this);
    fitFrame(this.frame, this.#size!, this.picture?.bleed, this.#scale);
  }

  draw(): void {
    let reused = false;
    // What other tags read is always sRGB.
    if (this.colorSpace === 'srgb') for (const reader of this.readers) reused ||= !!reader.reuse?.(this.frame);
    if (!reused) this.planner.draw(this.frame);
    this.#due = false;
    this.canvas.setHidden('outdated', false);
    if (this.#pacer.drawn()) this.host.emit('ended');
    this.#events.report(false);
    if (this.#suspended) void this.#resume();
  }

  rehearse(): void {
    if (this.planner.ready(this.frame)) this.planner.draw(this.frame);
  }

  #changed(stale: boolean): void {
    // A video's picture arrives later than its time does.
    this.#pacer.outdate(this.planner.shown?.scope.live ? 'picture' : 'time');
    this.loop.wake(this);
    for (const reader of this.readers) reader.changed(stale);
  }

  #enter(state: ViewState): void {
    const stops = this.moving && state !== 'moving';
    this.#state = state;
    if (!stops) return;
    this.planner.idle();
    if (!this.#due) renderer.presenter.rest?.(this.canvas);
  }

  /** Says whether it took a new plan. */
  #update(size: Size): boolean {
    const { planner } = this;
    const start = performance.now();
    const hadPlan = !!planner.shown;
    if (!planner.update(size.width ? size : SIZE_WHILE_HIDDEN)) {
      if (planner.shown === planner.newest) this.#pacer.outdate('picture');
      return false;
    }
    this.loop.planned(performance.now() - start);
    if (hadPlan && !planner.shown) this.canvas.setHidden('outdated', true);
    const { scope, picture } = planner.newest!;
    if (picture || !planner.shown) this.host.arrange(scope.layout);
    this.#events.planned();
    return true;
  }

  /** Shows the newest plan if it has compiled, and says whether that happened. */
  #advancePlan(): boolean {
    gpu.mayLink = this.loop.mayLink;
    if (!this.planner.advance(this.frame)) return false;
    this.#pacer.outdate('plan');
    this.host.arrange(this.planner.shown!.scope.layout);
    // A `view()` motion waits for the first picture.
    this.advanceMotions(this.frame);
    return true;
  }

  /** Sets the state and whether it is due, and gives the seconds until it needs another frame. */
  #schedule(inMotion: boolean): number {
    const timeMoves = this.#pacer.readTime(this.planner.shown!.scope.moving);
    const moves = inMotion || (timeMoves && !!this.#visible);
    // Page content that the device could only draw smaller would be blurred.
    const tooLarge = this.pageContent && largestScale(this.#size!, this.picture!.bleed) < 1;
    const asideFor = tooLarge ? Infinity : policy.asideFor(this, moves, this.awaited);
    if (asideFor !== undefined) {
      this.#enter('aside');
      this.suspend();
      return this.#visible ? asideFor : Infinity;
    }
    const { draws, wait } = this.#pacer.decide(moves, inMotion);
    this.#due = draws && this.planner.ready(this.frame);
    const atRest = this.#visible ? 'resting' : 'unseen';
    this.#enter(moves ? 'moving' : atRest);
    // What its gates hold back is asked for again in the next frame, unless it has failed.
    return draws && !this.#due && this.picture ? 0 : wait;
  }

  async #resume(): Promise<void> {
    const { epoch } = gpu;
    await whenPresented();
    if (this.picture && this.#state !== 'aside' && gpu.epoch === epoch && !isLost()) this.#setSuspended(false);
  }

  #setSuspended(suspended: boolean): void {
    // Any other picture is better stale than gone.
    this.canvas.setHidden('suspended', suspended && this.pageContent);
    if (suspended === this.#suspended) return;
    this.#suspended = suspended;
    this.host.setSuspended(suspended);
  }
}
