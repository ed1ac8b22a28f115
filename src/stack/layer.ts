import type { CommonParams, Definition, EffectNode } from './definition.js';
import type { ImageSource } from '../params/map.js';
import type { Css, Params, Preset, Values } from '../params/param.js';
import type { Frame, Scope } from '../core/scope.js';
import type { LayerSource, Stage } from '../shading/compose.js';
import type { UniformValue } from '../shading/uniforms.js';
import { surfaceParams, type SurfaceParams } from '../subjects/params.js';
import { planSurface } from './plan.js';
import type { Subject } from './pick-subject.js';

export interface LayerContext {
  readonly scope: Scope;
  readonly subject: Subject;
  readonly css: Css;
}

/** What a layer adds to its table for one set of values. `features` and `uniforms` must always have the same shape. */
export interface LayerSetup {
  /** `bool` constants in `Params`. Changing one compiles another program, so they are for whole features. */
  features?: Record<string, boolean>;
  /** More members of `Params`: `bool`, `float`, `vec2` to `vec4`, or `vec4[n]`, going by the value's length. */
  uniforms?: Record<string, UniformValue>;
  /** Images that take the place of the layer's maps, by property name. */
  maps?: Record<string, ImageSource | null | undefined>;
  /** Runs before each frame to update `Float32Array` uniforms, and makes the tag animate. It should allocate nothing. */
  animate?(frame: Frame): void;
  /** The age at which the layer comes to rest. */
  until?: number;
  /** Stages that are not needed for these values. */
  skip?: readonly Stage[];
  /** The maps that the uv stage moves, by attribute name or as `id.name`: `src base-map glow-map` unless given. */
  moves?: readonly string[];
  /** It needs a flat subject's relief in `s.normal`. */
  relief?: boolean;
  /** It lowers `s.alpha`, so a 3D subject must be blended. */
  translucent?: boolean;
  /** A 3D subject is drawn once more, inside out and with `shell` set. The emit stage leaves that copy alone. */
  shell?: boolean;
  /** Draws the stack once for each cell of a grid. It writes a cell's width and height, in the frame's pixels. */
  grid?(frame: Frame, cell: Float32Array): void;
}

type All<P extends Params> = P & SurfaceParams;

export interface LayerOptions<P extends Params = Params, Name extends string = string>
  extends LayerSource, Pick<Definition, 'size' | 'stillTime'> {
  readonly params: P;
  readonly presets?: Record<Name, Preset<All<P>>>;
  /** The subject and the values of a tag that has been given no subject. A lit sphere unless given. */
  standIn?(preset: NoInfer<Name> | null): Preset<All<P>> | Promise<Preset<All<P>>>;
  /** Its maps make a picture by themselves, so setting one ends the stand-in. */
  readonly drawsAlone?: boolean;
  /** Defaults that suit the subject better than the table's. */
  defaults?(values: Values<All<P> & CommonParams>, subject: Subject): Preset<All<P>> | undefined;
  setup?(values: Values<All<P> & CommonParams>, context: LayerContext): LayerSetup;
}

export type SurfaceNode = EffectNode<SurfaceParams> & { readonly definition: { readonly layer: LayerOptions } };

/** A surface effect: one that works on any subject, alone or stacked with others in one shader. */
export function layer<P extends Params, Name extends string = never>(
  options: LayerOptions<P, Name>,
): Definition<All<P>, Name> {
  const { params, presets, size, stillTime } = options;
  for (const name in params) {
    if (name in surfaceParams)
      throw new TypeError(`A layer's parameter cannot be named "${name}": every surface tag has one.`);
  }
  const definition = {
    params: { ...params, ...surfaceParams },
    presets,
    size,
    stillTime,
    family: 'surface',
    layer: options,
  };
  return { ...definition, plan: (node, scope) => planSurface(node as unknown as SurfaceNode, scope) };
}
