/** Turns the frames on one canvas into a file. */
export interface Encoder {
  /** Takes what the canvas holds now as the frame with this index. */
  add(index: number): void | Promise<void>;
  finish(): Blob | Promise<Blob>;
  /** Frees what an unfinished file holds. */
  cancel?(): Promise<void>;
}

/** The canvas's pixels, with straight alpha. */
export const readFrame = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);
