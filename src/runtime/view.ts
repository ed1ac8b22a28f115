import { gpu, isLost } from '../gl/context.js';
import type { Cell } from '../core/pack-cells.js';
import { Painting, type Subject } from './painting.js';
import { unshare } from './presenters/share.js';
import type { Frame, Layout, Size } from '../core/scope.js';

export type MutableFrame = { -readonly [K in keyof Frame]: Frame[K] } & Cell;

export const blankFrame = (): MutableFrame => ({
  x: 0,
  y: 0,
  page: 0,
  width: 1,
  height: 1,
  framebuffer: null,
  time: NaN,
  age: NaN,
  rate: 0,
  pixelRatio: 1,
  urgent: false,
});

/** A lost context may never come back, so callers wait only this long for it. */
export const RESTORE_PATIENCE_MS = 1000;

/** The side of a square as large as any frame may be. Past about 33 megapixels, a browser shrinks a buffer unasked. */
export const LARGEST_SQUARE = 5600;

/** What a view needs of its tag. */
export interface ViewHost extends Subject {
  /** The element that the canvas fills. */
  readonly box: HTMLElement;
  /** Sets the frame's `time`, `age` and `rate`. */
  readTime(frame: MutableFrame, seen: boolean): void;
  /** Whether time can pass the same point again without the view being told. */
  readonly repeats: boolean;
  /** Applies a plan's layout. `drawn` says whether a picture shows. */
  arrange(layout: Layout, drawn: boolean): void;
  /** Looks for the tag's clock again. */
  relink(): void;
  emit(type: string, error?: Error): void;
}

/** One tag as the frame loop sees it: it decides, frame by frame, whether there is anything to draw. */
export class View {
  readonly frame = blankFrame();
  readonly painting: Painting;
  /** The box. It is 0 by 0 while hidden, and unknown until first measured. */
  size?: Size;
  /** On or near the screen. A busy page can take several frames to say so. */
  visible?: boolean;
  /** Values or assets have changed since the last plan. */
  stale = true;
  /** The canvas does not show the present picture at full sharpness, for a reason other than time. */
  dirty = true;
  /** The loop will step it in the next frame. */
  awake = false;
  /** It is to be drawn in this frame. */
  due = false;
  /** It will be drawn again in the frames that follow. */
  moving = false;
  /** The least time between frames, in seconds. */
  interval = 0;
  maxPixelRatio = Infinity;
  adaptive = true;
  /** The fraction of its size at which it was last drawn. */
  scale = 1;
  /** Callers of `whenRendered()`. */
  waiters: (() => void)[] = [];
  /** The presenter's state. */
  canvas?: HTMLCanvasElement;
  snapped?: Size;
  crop?: [x: number, y: number, width: number, height: number];
  tickets = 0;
  shownTicket = 0;
  arriving = 0;
  #awaitedTicket = 0;
  #drawnTime = NaN;
  #drawnAt = 0;
  #files?: string;
  #announce = false;
  #error?: string;

  constructor(
    readonly host: ViewHost,
    invalidate: () => void,
  ) {
    this.painting = new Painting(host, invalidate);
  }

  /** Decides what to do in the frame at `now`, in page seconds, and returns whether it needs another frame. */
  step(now: number, urgent: boolean): boolean {
    const { frame, painting, size, host, visible } = this;
    const wasMoving = this.moving;
    this.due = this.moving = false;
    // Taken for unseen, a moving tag would be drawn as if at rest, past the budget.
    if (!size || (visible === undefined && !urgent)) return false;
    const replanned = this.stale;
    if (replanned) this.#plan(size);
    let busy = false;
    if (size.width && (visible || urgent || this.waiters.length) && !isLost()) {
      frame.urgent = urgent;
      host.readTime(frame, !!visible);
      if (painting.advance(frame)) {
        this.dirty = true;
        host.arrange(painting.shown!.scope.layout, true);
      }
      busy = this.#schedule(now) || painting.pending;
    }
    if (wasMoving && !this.moving) {
      painting.idle();
      if (!this.due) unshare(this);
    }
    this.#report(busy);
    const loading = painting.newest!.scope.loading && !painting.error;
    if (!this.waiters.length || loading) return busy || this.moving;
    if (isLost()) {
      setTimeout(() => isLost() && this.resolveWaiters(), RESTORE_PATIENCE_MS);
      return false;
    }
    // Waiting for a quiet frame lets a box that the plan resized be measured and drawn first.
    const presenting = this.shownTicket < this.#awaitedTicket && this.arriving;
    if (replanned || busy || (this.due && (this.dirty || !frame.rate))) this.#awaitedTicket = this.tickets + 1;
    else if (!presenting) this.resolveWaiters();
    return true;
  }

  /** The device pixels that it draws while moving, before the budget applies. */
  get pixels(): number {
    const { width, height, pixelRatio } = this.size!;
    return width * height * Math.min(1, this.maxPixelRatio / pixelRatio) ** 2;
  }

  /** The tag has left the page. It keeps its picture and lets go of everything else. */
  reset(): void {
    this.painting.dispose();
    this.size = this.visible = undefined;
    this.moving = false;
    this.stale = this.dirty = true;
    unshare(this);
    this.resolveWaiters();
  }

  resolveWaiters(): void {
    for (const resolve of this.waiters.splice(0)) resolve();
  }

  /** Sizes the frame. A moving view is scaled by `budget` and, unless it is exact, by its cap and by `load`. */
  fit(budget: number, load: number): void {
    const { width, height, pixelRatio } = this.size!;
    const relaxed = Math.min(1, this.maxPixelRatio / pixelRatio) * (this.adaptive ? load : 1);
    const wanted = Math.min(1, budget) * (this.painting.shown?.drawing?.exact ? 1 : relaxed);
    this.scale = this.moving && !this.frame.urgent ? wanted : 1;
    const scale = Math.min(
      this.scale,
      gpu.maxSize / Math.max(width, height),
      LARGEST_SQUARE / Math.sqrt(width * height),
    );
    this.frame.width = Math.max(1, Math.round(width * scale));
    this.frame.height = Math.max(1, Math.round(height * scale));
    this.frame.pixelRatio = pixelRatio * scale;
  }

  draw(): void {
    this.painting.draw(this.frame);
    this.dirty = false;
    this.#report(false);
  }

  #plan(size: Size): void {
    const { painting } = this;
    this.stale = false;
    // A hidden tag still loads its files, as an image does.
    painting.plan(size.width ? size : { width: 64, height: 64, pixelRatio: 1 });
    const { scope, drawing } = painting.newest!;
    if (drawing || !painting.shown) this.host.arrange(scope.layout, !!painting.shown);
    const files = scope.files.join();
    this.#announce = !!drawing && files !== this.#files;
  }

  /** Sets `due` and `moving`, and returns whether a frame is owed that cannot be drawn yet. */
  #schedule(now: number): boolean {
    const { frame, painting } = this;
    const drawing = painting.shown?.drawing;
    if (!drawing) return false;
    const { live } = painting.shown!.scope;
    const end = (!live && drawing.until) || Infinity;
    const timed = drawing.animated || live;
    const time = timed ? Math.min(frame.age, end) : 0;
    this.moving = timed && !!this.visible && frame.rate !== 0 && (time < end || frame.rate < 0 || this.host.repeats);
    if (!this.moving && this.scale < 1) this.dirty = true;
    // The slack lets a cap of 30 take every second frame of 60 despite jitter.
    const early = this.moving && now - this.#drawnAt < this.interval - 0.004;
    if (!this.dirty && (time === this.#drawnTime || early)) return false;
    if (!painting.ready(frame)) return !!painting.shown!.drawing;
    if (time === end && this.#drawnTime < end) this.host.emit('ended');
    this.#drawnTime = time;
    this.#drawnAt = now;
    this.due = true;
    return false;
  }

  /** Fires `error` once for each cause, and `load` once the first frame of new files is drawn or not needed. */
  #report(busy: boolean): void {
    const { error, newest } = this.painting;
    if (error) {
      if (error.message !== this.#error) this.host.emit('error', error);
      this.#error = error.message;
      this.#files = undefined;
    } else if (this.#announce && !busy && !(this.due && this.dirty)) {
      this.#announce = false;
      this.#error = undefined;
      this.#files = newest!.scope.files.join();
      this.host.emit('load');
    }
  }
}
