export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A rectangle to draw into, in pixels from the bottom left: a tag's cell of the atlas, or a target. */
export interface Viewport extends Rectangle {
  readonly framebuffer: WebGLFramebuffer | null;
}

/** Where and when to draw one picture. When frames are slow, it can be smaller than the scope's size. */
export interface Frame extends Viewport {
  /** The tag's time in seconds. */
  readonly time: number;
  /** The time that one-off animations go by: since the tag was first seen, or `time` once that has been set. */
  readonly age: number;
  /** Seconds of `time` per second; 0 while it stands still. */
  readonly rate: number;
  /** The seconds after which the picture must repeat, or 0. See `cyclesAt()`. */
  readonly period: number;
  /** The tag's box in the viewport, from its top left. It is all of the viewport for a picture without `bleed`. */
  readonly box: Rectangle;
  /** The box in the pixels of the finished picture. Only a `coarse` or `glow` frame has pixels of another size. */
  readonly screenWidth: number;
  readonly screenHeight: number;
  /** Pixels of the finished picture per CSS pixel. */
  readonly pixelRatio: number;
  /** Each pixel stands for a grid cell and takes the colour at its centre, with no anti-aliasing. */
  readonly coarse: boolean;
  /** Only emitted light, for bloom: linear, weighted by coverage, with alpha 1 where the subject hides what is behind. */
  readonly glow: boolean;
  /** The frame is needed before this script ends, as for printing. */
  readonly urgent: boolean;
  /** The frame is for a file, not for the page. */
  readonly exported: boolean;
  /** In an export of a given time: the second of a sound file that the frame stands for. Otherwise sound is as it plays. */
  readonly mediaTime?: number;
}

/** The age of a one-off animation in the still that shows under reduced motion: long finished. */
export const FINISHED_AGE = 1e6;

/** Whether it is the still that shows under reduced motion, whose age is so great that all one-off animations are over. */
export const isReducedMotion = ({ age, time }: Frame): boolean => age - time > 1e5;

type Mutable<T> = { -readonly [K in keyof T]: T[K] };
export type MutableFrame = Mutable<Omit<Frame, 'box'>> & { readonly box: Mutable<Rectangle> };

export const blankFrame = (): MutableFrame => ({
  x: 0,
  y: 0,
  width: 1,
  height: 1,
  framebuffer: null,
  time: NaN,
  age: NaN,
  rate: 0,
  period: 0,
  box: { x: 0, y: 0, width: 1, height: 1 },
  screenWidth: 1,
  screenHeight: 1,
  pixelRatio: 1,
  coarse: false,
  glow: false,
  urgent: false,
  exported: false,
});

export function copyFrame(out: MutableFrame, frame: Frame): MutableFrame {
  const { box } = out;
  return Object.assign(out, frame, { box: Object.assign(box, frame.box) });
}

/** Makes it a box of this many finished pixels, with `bleed` CSS pixels around it. */
export function sizeFrame(out: MutableFrame, width: number, height: number, pixelRatio: number, bleed = 0): void {
  const margin = Math.ceil(bleed * pixelRatio);
  out.box.x = margin;
  out.box.y = margin;
  out.box.width = width;
  out.box.height = height;
  out.screenWidth = width;
  out.screenHeight = height;
  out.width = width + 2 * margin;
  out.height = height + 2 * margin;
  out.pixelRatio = pixelRatio;
  out.coarse = false;
  out.glow = false;
}

/** The part of a frame that lies within `bleed` CSS pixels of its box. */
export function cropFrame(out: MutableFrame, frame: Frame, bleed = 0): Frame {
  const { box, pixelRatio } = frame;
  if (!box.x && !box.y) return frame;
  const across = Math.ceil((bleed * pixelRatio * box.width) / frame.screenWidth);
  const down = Math.ceil((bleed * pixelRatio * box.height) / frame.screenHeight);
  const left = Math.max(0, Math.floor(box.x - across));
  const top = Math.max(0, Math.floor(box.y - down));
  copyFrame(out, frame);
  out.width = Math.min(frame.width, Math.ceil(box.x + box.width + across - 5e-4)) - left;
  out.height = Math.min(frame.height, Math.ceil(box.y + box.height + down - 5e-4)) - top;
  out.x += left;
  out.y += frame.height - top - out.height;
  out.box.x -= left;
  out.box.y -= top;
  return out;
}

/** A tag's box in device pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** In CSS pixels. */
export const shorterSide = ({ width, height, pixelRatio }: Size): number => Math.min(width, height) / pixelRatio;

/** The width and the height in CSS pixels. */
export const cssSizeOf = ({ width, height, pixelRatio }: Size): [width: number, height: number] => [
  width / pixelRatio,
  height / pixelRatio,
];
