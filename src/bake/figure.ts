// Telling a cut-out or a logo on a plain ground from a photo.

/** A picture with a silhouette. */
export interface Figure {
  /** The colour around it, as sRGB from 0 to 1, if that is opaque. */
  ground?: number[];
}

type Image = Pick<ImageData, 'width' | 'height' | 'data'>;

/** The differences from the ground between which a pixel turns into figure. A JPEG's ringing lies under the first. */
export const KEY_RAMP = [0.08, 0.22];
/** A pixel this close to the ground is plain ground. A night sky or a studio wall varies more. */
const PLAIN = 0.03;
/** Shares of the picture: the transparency of a cut-out, and the least and the most that a logo covers. */
const LEAST_CLEAR = 0.02;
const LEAST_FIGURE = 0.002;
const MOST_FIGURE = 0.88;
/** The share of the border that is plain ground. A tightly cropped logo touches the rest. */
const LEAST_BORDER = 0.7;
/** The share of the picture that may be nearly ground: the edges of a logo, but not the shadows of a photo. */
const MOST_FAINT = 0.15;

/** The largest difference in any channel, from 0 to 1. */
const apart = (data: Image['data'], at: number, [r, g, b]: number[]): number =>
  Math.max(Math.abs(data[at] / 255 - r), Math.abs(data[at + 1] / 255 - g), Math.abs(data[at + 2] / 255 - b));

/** Where each pixel of the border starts in `data`. */
function borderOf({ width, height }: Image): number[] {
  const border = [];
  for (let x = 0; x < width; x++) border.push(4 * x, 4 * ((height - 1) * width + x));
  for (let y = 1; y < height - 1; y++) border.push(4 * y * width, 4 * ((y + 1) * width - 1));
  return border;
}

/** `undefined` for a picture that fills its rectangle. */
export function findFigure(image: Image): Figure | undefined {
  const { data } = image;
  const share = (test: (at: number) => boolean): number => {
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (test(at)) count++;
    return (4 * count) / data.length;
  };
  if (share((at) => data[at + 3] < 32) >= LEAST_CLEAR) return {};

  const border = borderOf(image);
  const ground = [0, 1, 2].map((channel) => Uint8Array.from(border, (at) => data[at + channel]).sort());
  const median = ground.map((values) => values[border.length >> 1] / 255);
  if (border.filter((at) => apart(data, at, median) <= PLAIN).length < LEAST_BORDER * border.length) return;
  const figure = share((at) => apart(data, at, median) >= KEY_RAMP[1]);
  const faint = share((at) => apart(data, at, median) > PLAIN) - figure;
  return figure >= LEAST_FIGURE && figure <= MOST_FIGURE && faint <= MOST_FAINT ? { ground: median } : undefined;
}

/** Makes the ground transparent, in place. */
export function keyOut<T extends Image>(image: T, ground: number[]): T {
  const { data } = image;
  const [from, to] = KEY_RAMP;
  for (let at = 0; at < data.length; at += 4)
    data[at + 3] *= Math.min(1, (apart(data, at, ground) - from) / (to - from));
  return image;
}
