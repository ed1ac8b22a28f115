import type { Frame, Size } from '../../core/frame.js';
import type { ViewCanvas } from './view-canvas.js';

/** A view whose picture lies in the atlas, at its frame. */
export interface DrawnView {
  readonly frame: Frame;
  readonly size?: Size;
  readonly canvas: ViewCanvas;
  /** It is the same for all the views of one atlas. */
  readonly colorSpace: PredefinedColorSpace;
  /** It will be drawn again in the frames that follow. */
  readonly moving: boolean;
}

/** The GL context's own canvas. */
export type AtlasCanvas = HTMLCanvasElement | OffscreenCanvas;

/** Gets pictures from the atlas into the views' canvases, which costs more than drawing them. */
export interface Presenter {
  /** A view that has the atlas to itself shows its picture when this returns. */
  present(atlas: AtlasCanvas, views: readonly DrawnView[]): void;
  /** Settles when every picture that it has been given so far is on its canvas. Without it, they are there at once. */
  readonly done?: Promise<unknown>;
  /** This canvas will keep its picture for a while. */
  rest?(canvas: ViewCanvas): void;
  /** Lets go of memory while nothing draws. */
  trim?(): void;
}

/** A view's cell of the atlas, in pixels from the top left. */
export type Crop = [x: number, y: number, width: number, height: number];

export const cropOf = (atlas: AtlasCanvas, { x, y, width, height }: Frame): Crop => [
  x,
  atlas.height - y - height,
  width,
  height,
];
