import type { Frame } from '../core/frame.js';
import type { Followed } from '../core/scope.js';
import type { Uniforms, UniformValue } from '../gl/program.js';
import type { Texture } from '../gl/texture.js';
import type { ImageSource, MapOptions } from '../params/map.js';
import type { Values } from '../params/param.js';
import type { SizeCell } from '../picture/grid.js';
import type { Offscreen } from '../picture/offscreen.js';
import type { Picture } from '../picture/picture.js';
import type { LayerCode, Stage } from './stages.js';
import type { SubjectTraits } from './traits.js';

/**
 * What a layer adds to its table for one set of values. While only `uniforms`' values, `animate`, `animated` and `until`
 * differ from last time, the plan stays.
 */
export interface LayerSetup {
  /** `bool` constants in `Params`. Changing one compiles another program, so they are for whole features. */
  features?: Record<string, boolean>;
  /** More members of `Params`: `bool`, `float`, `vec2` to `vec4`, or `vec4[n]`, going by the value's length. */
  uniforms?: Record<string, UniformValue>;
  /** GLSL that stands before the layer's own, for a feature that only some values need. */
  glsl?: string;
  /** Images that take the place of the layer's maps, by property name. */
  maps?: Record<string, ImageSource | null | undefined>;
  /** Runs before each frame to update `Float32Array` uniforms. */
  animate?(frame: Frame): void;
  /** Whether it moves. Unless given, it does if it has `animate` or its GLSL reads the time. */
  animated?: boolean;
  /** The age at which the layer comes to rest. */
  until?: number;
  /** How far it draws past what it is given, in CSS pixels. */
  margin?: number;
  /** On a box, it changes nothing deeper inside the edge than this many CSS pixels, so the middle needs no shading. */
  rim?: number;
  /** Stages that are not needed for these values. */
  skip?: readonly Stage[];
  /** The maps that the uv stage moves, by attribute name or as `id.name`: `src base-map glow-map` unless given. */
  moves?: readonly string[];
  /** It needs a flat subject's relief in `s.normal`. A logo on a plain ground is then lifted off that. */
  relief?: boolean;
  /** It lowers `s.alpha`, so a 3D subject must be blended. */
  translucent?: boolean;
  /** A 3D subject is drawn once more, inside out and with `shell` set. The emit stage leaves that copy alone. */
  shell?: boolean;
  /** Draws the stack once for each cell of a grid. It writes a cell's width and height, in the frame's pixels. */
  grid?: SizeCell;
  /**
   * For a finish stage that starts a pass: values for the uniforms that its GLSL declares itself, such as textures. It
   * runs once for a plan, and each `update` runs whenever the picture so far has been drawn again.
   */
  inputs?(soFar: Offscreen): { uniforms: Uniforms; update?(): void }[];
}

export interface LayerMap {
  readonly name: string;
  readonly param: MapOptions & { readonly kind: string };
  readonly texture?: Texture;
}

/** One effect of a stack, set up for a plan. It is `animated` while it moves and its strength is above 0. */
export interface Layer extends Pick<Picture, 'animated' | 'until' | 'periodic'> {
  /** Its tag, for warnings to name. */
  readonly element: HTMLElement;
  /** The tag's `id`, by which another layer can name its maps. */
  readonly id: string;
  readonly code: LayerCode;
  readonly values: Values;
  /** It follows the values. */
  readonly setup: LayerSetup;
  /** Those of its code's stages that these values need. */
  readonly stages: readonly Stage[];
  readonly maps: LayerMap[];
  readonly strength: Followed<number>;
  readonly mask?: Texture;
  /** It may apply only in part. One that never does compiles no code for that. */
  readonly partial: boolean;
  /** Its `bloom` is above 0, or can get there with no new plan. */
  readonly blooms: boolean;
  /** The contrast that words must keep under it: a ratio, 0 for none, or `usual` for that of the built-in tags. */
  readonly minContrast: number | 'usual';
  /** What its maps show outside 0 to 1. */
  readonly wrap: string;
  /** The model's materials that it is limited to, as typed. */
  readonly materials: string;
}

/** The layers on one subject, in the order in which they run within each stage. */
export interface Stack {
  readonly layers: Layer[];
  readonly subject: SubjectTraits;
  /** What the subject's own picture shows outside 0 to 1. */
  readonly wrap: string;
  /** The subject's picture will be asked for `glow` frames. */
  readonly glows: boolean;
  /** An effect draws the picture anew, so that must hold all of the subject's paint and leave none to the page. */
  readonly repainted?: boolean;
  /** It will be asked for `coarse` frames. */
  readonly coarse: boolean;
  /** The tag's time, and its box in CSS pixels, as uniforms. The plan updates them for each frame. */
  readonly time: Float32Array;
  readonly cssSize: Float32Array;
}

/** Rounds a `margin`, a `rim` or a bleed up. Each change of one makes a new plan, so a value in motion should seldom. */
export const stepped = (pixels: number, step = 8): number => step * Math.ceil(pixels / step);
