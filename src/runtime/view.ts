import { blankFrame, type Frame, type Size } from '../core/frame.js';
import { oncePerPage } from '../core/once-per-page.js';
import type { Owner } from '../core/scope.js';
import { gpu, isLost } from '../gl/context.js';
import type { Picture } from '../picture/picture.js';
import { fitFrame, UNMEASURED } from './frame-size.js';
import type { Host } from './host.js';
import { LoadEvents } from './load-events.js';
import { Planner } from './planner.js';
import { TagCanvas } from './presenters/tag-canvas.js';
import { Waiters } from './waiters.js';

/** Tags that would plan after this much planning in one frame wait for the next. */
const PLANNING_MS = 25;

/** The work of the frame in hand: milliseconds of planning, and `gpu.links` as it was at the start. */
export const frameWork = oncePerPage('frame work', () => ({ planning: 0, links: 0 }));

/** One who shows a view's picture in another tag. */
export interface Borrower {
  /** `stale` says that it takes a new plan; otherwise values or the time have changed. */
  changed(stale: boolean): void;
  /** Copies the picture into the view's own frame, if it has one that is the same. */
  reuse(frame: Frame): boolean;
}

/** The motions of one tag of a picture. */
export interface Motions {
  /** Brings their values to a frame, and says whether they will go on changing. */
  advance(frame: Frame): boolean;
}

/** The frame loop, as a view sees it. */
interface Loop {
  add(view: View): void;
  remove(view: View): void;
  wake(view: View): void;
}

/** One tag as the frame loop sees it: it decides, frame by frame, whether there is anything to draw. */
export class View implements Owner {
  readonly frame = Object.assign(blankFrame(), { page: 0 });
  /** Where its picture lies in the atlas: its frame, or that of a tag which has drawn the same. */
  cell: Frame = this.frame;
  readonly element: HTMLElement;
  readonly planner: Planner;
  readonly canvas: TagCanvas;
  readonly borrowers = new Set<Borrower>();
  readonly motions = new Set<Motions>();
  readonly waiters: Waiters;
  /** What a slow page allows it while it moves: the most of its size, and the least seconds between frames. */
  readonly allowed = { scale: 1, interval: 0 };
  onReset?: () => void;
  /** The box. It is 0 by 0 while hidden, and unknown until first measured. */
  size?: Size;
  /** On or near the screen. A busy page can take several frames to say so. */
  visible?: boolean;
  /** The canvas does not show the present picture at full sharpness, for a reason other than time. */
  dirty = true;
  /** The loop will step it in the next frame. */
  awake = false;
  /** It is to be drawn in this frame. */
  due = false;
  /** It will be drawn again in the frames that follow. */
  moving = false;
  readonly #events: LoadEvents;
  /** The fraction of its size at which it was last drawn. */
  #scale = 1;
  #drawnTime = NaN;
  #drawnAt = -Infinity;

  constructor(
    readonly host: Host,
    private readonly loop: Loop,
  ) {
    this.element = host.element;
    this.planner = new Planner(this, host.plan);
    this.canvas = new TagCanvas(host.box);
    this.waiters = new Waiters(this.canvas);
    this.#events = new LoadEvents(host, this.planner);
  }

  /** The picture that it shows, or will show in this frame. */
  get picture(): Picture | undefined {
    return this.planner.shown?.picture;
  }

  /** Joins the frame loop, and plans as soon as it has a size. */
  connect(): void {
    this.loop.add(this);
    this.invalidate();
  }

  resize(size: Size): void {
    const last = this.size;
    this.size = size;
    if (last?.width !== size.width || last.height !== size.height || last.pixelRatio !== size.pixelRatio)
      this.invalidate();
  }

  /** Says whether the box is on or near the screen, and not hidden. */
  setVisible(visible: boolean): void {
    // A box that is not rendered may never be measured.
    this.size ??= { width: 0, height: 0, pixelRatio: 1 };
    this.visible = visible;
    // Planning now lets the shaders compile before the next frame instead of during it.
    if (visible && this.planner.stale) this.step(0, false);
    this.loop.wake(this);
  }

  readonly invalidate = (): void => {
    this.planner.stale = true;
    this.timeChanged(true);
  };

  /** Values have changed, or something else that the plan draws from. */
  readonly redraw = (): void => {
    this.planner.touched = true;
    this.timeChanged();
  };

  timeChanged(stale = false): void {
    this.planner.touched ||= !!this.planner.shown?.scope.scheduled;
    // A video's picture arrives later than its time does.
    this.dirty ||= !!this.planner.shown?.scope.live;
    this.loop.wake(this);
    for (const borrower of this.borrowers) borrower.changed(stale);
  }

  /** Resolves once the present values and files are drawn, also off-screen, or have failed. */
  whenDrawn(): Promise<void> {
    this.invalidate();
    return this.waiters.add();
  }

  /** Decides what to do in the frame at `now`, in page seconds, and returns whether it needs another frame. */
  step(now: number, urgent: boolean): boolean {
    const { frame, planner, size, host, visible, waiters } = this;
    const wasMoving = this.moving;
    this.due = false;
    this.moving = false;
    // Taken for unseen, a moving tag would be drawn as if at rest, past the budget.
    if (!size || (visible === undefined && !urgent)) return false;
    const wanted = visible || urgent || waiters.any;
    const shows = wanted && size.width > 0 && !isLost();
    frame.urgent = urgent;
    if (shows) host.readTime(frame, !!visible);
    const inMotion = shows && this.advanceMotions(frame) && !!visible;
    const changed = wanted && (planner.stale || planner.touched);
    if (changed && !urgent && frameWork.planning > PLANNING_MS) return true;
    const replanned = changed && this.#update(size);
    let busy = false;
    let advanced = false;
    if (shows) {
      // One tag a frame starts to compile, or the first picture would wait behind every shader of the page.
      gpu.mayLink = gpu.links === frameWork.links;
      if ((advanced = planner.advance(frame))) {
        this.dirty = true;
        host.arrange(planner.shown!.scope.layout, true);
        // A `view()` waits for the first picture.
        if (this.motions.size) this.advanceMotions(frame);
      }
      busy = this.#schedule(now, inMotion) || planner.pending;
    }
    if (wasMoving && !this.moving) {
      planner.idle();
      if (!this.due) this.canvas.rest();
    }
    this.#events.report(busy || (this.due && this.dirty));
    // A script that sets a value in each frame may run after the loop, and could then only wake it for the frame after.
    if (!waiters.any || planner.loading) return busy || this.moving || (changed && this.due);
    const unsettled = this.moving ? advanced : changed || (this.due && (this.dirty || !frame.rate));
    return waiters.frame(replanned || busy || unsettled);
  }

  /** Takes in what has changed while it is off screen, and draws nothing. */
  prepare(): void {
    this.#update(this.size!);
    this.#events.report(false);
  }

  advanceMotions(frame: Frame): boolean {
    let moving = false;
    if (this.motions.size) for (const motions of this.motions) moving = motions.advance(frame) || moving;
    return moving;
  }

  /** The device pixels that it draws while moving, before the budget applies. */
  get pixels(): number {
    const { width, height } = this.size!;
    return width * height * this.#cap ** 2;
  }

  /** The tag has left the page. It keeps its picture and lets go of everything else. */
  disconnect(): void {
    this.loop.remove(this);
    this.onReset?.();
    this.planner.dispose();
    this.size = undefined;
    this.visible = undefined;
    this.moving = false;
    this.dirty = true;
    this.canvas.rest();
    this.waiters.resolve();
  }

  /** Sizes the frame. A moving view keeps to `budget` pixels and, unless it is exact, to its cap and what it is allowed. */
  fit(budget: number): void {
    const picture = this.planner.shown?.picture;
    const relaxed = picture?.exact ? 1 : this.#cap * (this.mayShrink ? this.allowed.scale : 1);
    this.#scale = this.moving && !this.frame.urgent ? Math.min(1, Math.sqrt(budget / this.pixels)) * relaxed : 1;
    fitFrame(this.frame, this.size!, picture?.bleed, this.#scale);
  }

  get mayShrink(): boolean {
    return this.host.quality.adaptive && !this.planner.shown?.picture?.exact;
  }

  draw(): void {
    let lent = false;
    if (this.borrowers.size) for (const borrower of this.borrowers) lent ||= borrower.reuse(this.frame);
    if (!lent) this.planner.draw(this.frame);
    this.dirty = false;
    this.#events.report(false);
  }

  /** The most of its size that it needs while moving. */
  get #cap(): number {
    const needed = this.planner.shown?.picture?.maxPixelRatio ?? Infinity;
    return Math.min(1, Math.min(needed, this.host.quality.maxPixelRatio ?? 3) / this.size!.pixelRatio);
  }

  /** Says whether it took a new plan. */
  #update(size: Size): boolean {
    const { planner } = this;
    const start = performance.now();
    const replanned = planner.update(size.width ? size : UNMEASURED);
    if (replanned) frameWork.planning += performance.now() - start;
    if (!replanned) {
      this.dirty ||= planner.shown === planner.newest;
      return false;
    }
    const { scope, picture } = planner.newest!;
    if (picture || !planner.shown) this.host.arrange(scope.layout, !!planner.shown);
    this.#events.planned();
    return true;
  }

  /** Sets `due` and `moving`, and returns whether a frame is owed that cannot be drawn yet. */
  #schedule(now: number, inMotion: boolean): boolean {
    const { frame, planner } = this;
    const picture = planner.shown?.picture;
    if (!picture) return false;
    const live = planner.shown!.scope.moving;
    const end = (!live && picture.until) || Infinity;
    const timed = picture.animated || live;
    const time = timed ? Math.min(frame.age, end) : 0;
    this.moving = timed && !!this.visible && frame.rate !== 0 && (time < end || frame.rate < 0 || this.host.repeats);
    this.moving ||= inMotion;
    if (!this.moving && this.#scale < 1) this.dirty = true;
    if (!this.dirty && time === this.#drawnTime) return false;
    // The slack lets a cap of 30 take every second frame of 60 despite jitter.
    const { fps } = this.host.quality;
    const interval = Math.max(fps === 'auto' ? 0 : fps && 1 / fps, this.moving ? this.allowed.interval : 0) - 0.004;
    const awaited = frame.urgent || (this.waiters.any && (this.dirty || !this.moving));
    if (now - this.#drawnAt < interval && !awaited) return !this.moving;
    if (!planner.ready(frame)) return !!planner.shown!.picture;
    if (time === end && this.#drawnTime < end) this.host.emit('ended');
    this.#drawnTime = time;
    this.#drawnAt = now;
    this.due = true;
    return false;
  }
}
