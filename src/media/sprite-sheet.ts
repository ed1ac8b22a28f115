// A lazy chunk: a sprite sheet, played one cell at a time.
import type { Frame } from '../core/frame.js';
import type { Gate, Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import type { Pixels } from '../gl/texture.js';
import { cyclesAt } from '../time/period.js';
import { frac } from '../time/cycles.js';
import { drawable } from './drawable.js';

export interface SheetValues {
  readonly sheet: readonly number[];
  readonly sheetFrames: number | null;
  readonly sheetFps: number;
}

/** A cell is copied out, so that its neighbours do not bleed into it and effects take it for the whole picture. */
class Cell implements Pixels {
  readonly live = true;
  readonly width: number;
  readonly height: number;
  readonly natural: readonly [number, number];
  /** Counted along each row, from the top left. */
  index = 0;
  readonly #context: CanvasRenderingContext2D;
  readonly #still?: CanvasImageSource;
  #copied?: number;

  constructor(
    private readonly whole: Pixels,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    if (whole.drawn || whole.source instanceof Float32Array)
      throw new Error('a sheet can be an image, a video or a canvas, but not a tag or a file of floats');
    const [across, down] = whole.natural ?? [whole.width, whole.height];
    this.natural = [across / columns, down / rows];
    this.width = Math.max(1, Math.floor(whole.width / columns));
    this.height = Math.max(1, Math.floor(whole.height / rows));
    this.#context = Object.assign(document.createElement('canvas'), {
      width: this.width,
      height: this.height,
    }).getContext('2d')!;
    if (!whole.live) this.#still = drawable(whole);
  }

  get version(): number | undefined {
    const version = this.whole.live ? this.whole.version : 0;
    return version === undefined ? version : version * this.columns * this.rows + this.index;
  }

  get source(): HTMLCanvasElement {
    const { whole, index, columns, width, height, version } = this;
    if (version === undefined || version !== this.#copied) {
      const x = Math.round(((index % columns) * whole.width) / columns);
      const y = Math.round((Math.floor(index / columns) * whole.height) / this.rows);
      this.#context.clearRect(0, 0, width, height);
      this.#context.drawImage(this.#still ?? drawable(whole), x, y, width, height, 0, 0, width, height);
      this.#copied = version;
    }
    return this.#context.canvas;
  }
}

/** The cell of `whole` that is due at the tag's time. */
export function useSheet(scope: Scope, whole: Pixels, values: SheetValues): Pixels {
  const [columns, rows] = values.sheet.map(Math.round);
  const cell = scope.own(['sheet', whole, columns, rows], () => new Cell(whole, columns, rows));
  const playing = scope.follow(() => ({
    fps: values.sheetFps,
    count: Math.min(values.sheetFrames ?? Infinity, columns * rows),
  }));
  const gate: Gate = withGetters(
    {
      ready(frame: Frame) {
        const { fps, count } = playing.current;
        // The nudge keeps a time that names a cell's start from falling just short of it.
        const cycles = cyclesAt(frame, fps / count) + 1e-9;
        cell.index = Math.floor(frac(cycles) * count);
        return true;
      },
    },
    { moving: () => playing.current.fps !== 0 },
  );
  scope.gates.push(gate);
  return cell;
}
