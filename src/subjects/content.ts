// The page's own content as plain data. src/dom measures it, and planning makes a subject of it.
import type { Vector } from '../media/vector.js';
import type { ImageSource } from '../params/map.js';
import type { Radii } from './image/lengths.js';
import type { Placing } from './subject.js';
import type { Lettering } from './text/lettering.js';
import type { TextSetting } from './text/moving-text.js';

export interface TextContent {
  readonly kind: 'text';
  readonly lettering: Lettering;
  /** The picture lies where the text does. Otherwise the text is fitted to the tag's box. */
  readonly inPlace: boolean;
  /** The number of characters, if that is past the limit. Nothing has been measured then. */
  readonly tooLong?: number;
  /** Only for a plan that moves the text's parts. */
  readonly setting?: TextSetting;
}

/** Lengths are in CSS pixels. Sides go clockwise from the top. */
export interface BoxContent {
  readonly kind: 'box';
  readonly width: number;
  readonly height: number;
  readonly radii: Radii;
  readonly borders: number[];
  /** The background's colour, or the colours that an image of it names. */
  readonly fills: string[];
  /** The background stops at the border. */
  readonly padded: boolean;
  /** Missing unless the border is a plain line. */
  readonly borderColors?: string[];
  /** Declarations that paint a background which has an image, with its corners. */
  readonly image?: string;
  /** The browser paints it as a control of its own. */
  readonly native: boolean;
  /** Its content cannot be painted over a picture, as that of a form field cannot, so the picture lies on top. */
  readonly opaque: boolean;
}

/** A copy of an `<svg>` of the page. */
export interface SvgSnapshot {
  /** The same for all snapshots of one element. */
  readonly id: string;
  /** The same for snapshots that look the same. */
  readonly key: string;
  load(): Promise<Vector>;
}

export interface MediaContent {
  readonly kind: 'media';
  /** `lazy` is an image that the browser has not asked for yet, and may never. */
  readonly state: 'ready' | 'loading' | 'lazy' | 'empty';
  readonly source?: ImageSource;
  readonly svg?: SvgSnapshot;
  readonly placing: Placing;
}

/** A picture of an element with all that is in it. */
export interface Snapshot {
  readonly source: ImageBitmap | HTMLCanvasElement;
  /** Draws the videos and canvases in it as they are now, if it has any. */
  readonly update?: () => void;
}

export interface ElementContent {
  readonly kind: 'element';
  /** The same for snapshots that look the same. */
  readonly key: string;
  /** The same for snapshots of the same place and size. */
  readonly size: string;
  /** Missing while the browser paints the element. */
  readonly take?: () => Promise<Snapshot>;
}

export type MeasuredContent = TextContent | BoxContent | MediaContent | ElementContent;

/** One line of text that lies on top of a picture. */
export interface LabelLine {
  /** A CSS colour. */
  readonly color: string;
  /** Its left, top, width and height in CSS pixels from the picture's box. */
  readonly area: readonly [number, number, number, number];
}

export const MAX_CHARACTERS = 10_000;
