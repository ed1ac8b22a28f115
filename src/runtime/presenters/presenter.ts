import type { Frame, Size } from '../../core/frame.js';
import type { Crop, TagCanvas } from './tag-canvas.js';

/** A tag whose picture lies in the atlas. */
export interface Drawn {
  readonly frame: Frame;
  /** Where its picture lies. */
  readonly cell: Frame;
  readonly size?: Size;
  readonly canvas: TagCanvas;
  /** It will be drawn again in the frames that follow. */
  readonly moving: boolean;
}

export type AtlasCanvas = HTMLCanvasElement | OffscreenCanvas;

/** Gets pictures from the atlas into the tags' canvases, which costs more than drawing them. */
export interface Presenter {
  /** A tag that has the atlas to itself shows its picture when this returns. */
  present(atlas: AtlasCanvas, tags: readonly Drawn[]): void;
  /** Lets go of memory while nothing draws. */
  trim?(): void;
}

export const cropOf = (atlas: AtlasCanvas, { x, y, width, height }: Frame): Crop => [
  x,
  atlas.height - y - height,
  width,
  height,
];
