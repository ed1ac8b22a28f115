import { blankFrame, sizeFrame, type Size } from '../core/frame.js';
import { beginPage, context, gpu, isLost } from '../gl/context.js';
import { withinBleed } from '../picture/picture.js';
import { LARGEST_SQUARE } from './frame-size.js';
import { Planner } from './planner.js';
import { renderer } from './renderer.js';
import type { View } from './view.js';
import { RESTORE_PATIENCE_MS } from './waiters.js';

const POLL_MS = 4;
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

export interface CaptureOptions {
  /** Of the whole frame, its bleed included. */
  width?: number;
  height?: number;
  signal?: AbortSignal;
}

/** The size asked for. A side that is not given keeps the shape of `across` by `down`, and is a multiple of `step`. */
export function clipSize(
  across: number,
  down: number,
  { width, height }: CaptureOptions,
  step: number,
): [number, number] {
  const snap = (side: number): number => step * Math.max(1, Math.round(side / step));
  width ??= snap(height === undefined ? across : (height * across) / down);
  height ??= snap((width * down) / across);
  context();
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= gpu.maxSize && width * height <= LARGEST_SQUARE ** 2)
    return [Math.round(width), Math.round(height)];
  throw new RangeError(
    `A frame can be 1 to ${gpu.maxSize} pixels a side and 31 megapixels in all, not ${width} by ${height}.`,
  );
}

/** Draws a tag's frames at any size and time, from a plan of its own, while the tag on the page carries on. */
export class Capture {
  /** Holds the last frame drawn. */
  readonly canvas = document.createElement('canvas');
  readonly #planner: Planner;
  readonly #frame = blankFrame();
  readonly #size: Size;
  readonly #signal?: AbortSignal;

  /** A tag with no box has the size `natural`. */
  constructor(
    private readonly view: View,
    natural: readonly [width: number, height: number],
    options: CaptureOptions,
    step: number,
  ) {
    const box = view.size?.width ? view.size : { width: natural[0], height: natural[1], pixelRatio: 1 };
    const frame = this.#frame;
    sizeFrame(frame, box.width, box.height, box.pixelRatio, view.picture?.bleed);
    const [width, height] = clipSize(frame.width, frame.height, options, step);
    const scale = width / frame.width;
    const margin = Math.min(Math.round(frame.box.x * scale), (Math.min(width, height) - 1) >> 1);
    this.#size = { width: width - 2 * margin, height: height - 2 * margin, pixelRatio: box.pixelRatio * scale };
    sizeFrame(frame, this.#size.width, this.#size.height, this.#size.pixelRatio);
    Object.assign(frame.box, { x: margin, y: margin });
    Object.assign(frame, { width, height, urgent: true, exported: true });
    Object.assign(this.canvas, { width, height });
    this.#signal = options.signal;
    this.#planner = new Planner({
      element: view.element,
      fileSettings: view.host.fileSettings,
      exported: true,
      plan(scope) {
        const picture = view.host.plan(scope);
        return picture && withinBleed(picture);
      },
    });
  }

  /** Takes the place of the tag's own. It must be set before the first frame. */
  set period(seconds: number) {
    this.#planner.period = seconds;
  }

  /**
   * Draws the frame at `time`. One-off animations count from time 0, as after a seek, or else as on the page. Sound is
   * read at `mediaTime`, or else as it plays.
   */
  async draw(time: number, fromZero: boolean, mediaTime = fromZero ? time : undefined): Promise<HTMLCanvasElement> {
    const frame = this.#frame;
    this.view.host.readTime(frame, false);
    frame.period = this.#planner.period ?? frame.period;
    Object.assign(frame, { time, age: fromZero ? time : time - frame.time + frame.age, rate: 0, mediaTime });
    try {
      return await this.#drawWhenReady();
    } finally {
      // The page's own time is what its properties read at.
      this.view.advanceMotions(this.view.frame);
    }
  }

  async #drawWhenReady(): Promise<HTMLCanvasElement> {
    const planner = this.#planner;
    const frame = this.#frame;
    for (let lostFor = 0; ; await pause()) {
      this.#signal?.throwIfAborted();
      lostFor = isLost() ? lostFor + POLL_MS : 0;
      if (lostFor > RESTORE_PATIENCE_MS) throw new Error('The WebGL context is lost.');
      this.view.advanceMotions(frame);
      if (this.view.motions.size) planner.redraw();
      planner.update(this.#size);
      if (planner.loading || this.view.motionsLoading || lostFor) continue;
      if (!planner.error && !planner.newest!.picture && !planner.shown) return this.canvas;
      planner.advance(frame);
      // As on the page, a failure leaves the last good picture, and only a tag that never had one cannot be drawn.
      const good = planner.error ? this.view.planner : planner;
      if (planner.error && !good.shown?.picture) throw planner.error;
      const shows = planner.error || planner.shown === planner.newest;
      // A picture that asks for another frame as it draws, as feedback does while it catches up, is not finished.
      if (shows && good.ready(frame) && this.#paint(good) && !planner.touched) return this.canvas;
    }
  }

  dispose(): void {
    this.#planner.dispose();
  }

  #paint(planner: Planner): boolean {
    const { width, height } = this.canvas;
    renderer.freeDrawingBuffer();
    const page = beginPage(width, height);
    planner.draw(this.#frame);
    const target = this.canvas.getContext('2d')!;
    target.clearRect(0, 0, width, height);
    target.drawImage(page, 0, 0);
    return !isLost() && !!planner.shown?.picture;
  }
}
