import { useTexture } from '../media/pixels.js';
import type { CommonParams } from './definition.js';
import type { Texture } from '../gl/texture.js';
import { isMap, type ImageSource, type MapParam } from '../params/map.js';
import type { Preset, Values } from '../params/param.js';
import type { Scope } from '../core/scope.js';
import { definesStage, type Stage } from '../shading/compose.js';
import type { LayerOptions, LayerSetup, SurfaceNode } from './layer.js';
import type { SurfaceParams } from '../subjects/params.js';
import { lightOf } from '../subjects/model/params.js';
import type { Subject } from './pick-subject.js';

const MAX_LAYERS = 16;
const STAGES: Stage[] = ['vertex', 'uv', 'material', 'light', 'emit', 'finish'];

export interface StackLayer {
  readonly element: HTMLElement;
  readonly options: LayerOptions;
  readonly values: Values<SurfaceParams & CommonParams>;
  readonly setup: LayerSetup;
  readonly stages: Stage[];
  readonly maps: { name: string; param: MapParam; texture?: Texture }[];
}

/** The layers that are switched on, in document order, with their maps. */
export interface Stack {
  readonly layers: StackLayer[];
  /** The outermost tag's `wrap`. */
  readonly wrap: string;
  readonly bloom: number;
  readonly grid?: LayerSetup['grid'];
  /** The time uniform, which the plan updates. */
  readonly time: Float32Array;
}

/** A tag and all the surface tags inside it, in document order. */
export function flatten(root: SurfaceNode): SurfaceNode[] {
  const walk = (node: SurfaceNode): SurfaceNode[] => [node, ...(node.children as SurfaceNode[]).flatMap(walk)];
  const nodes = walk(root);
  if (nodes.length > MAX_LAYERS)
    throw new Error(`the stack has ${nodes.length} layers, past the limit of ${MAX_LAYERS} layers`);
  return nodes;
}

export const mapParams = ({ params }: LayerOptions): [string, MapParam][] =>
  Object.entries(params).filter((entry): entry is [string, MapParam] => isMap(entry[1]));

/** Starts loading the files that a tag's maps name, so that they travel alongside the subject. */
export function useMaps(scope: Scope, options: LayerOptions, sources: Record<string, unknown>): StackLayer['maps'] {
  return mapParams(options).map(([name, param]) => {
    const source = sources[name] as ImageSource | null;
    const space = (param.space ?? 'data') === 'data' ? 'data' : 'color';
    const mipmaps = param.kind === 'gradient' ? false : undefined;
    return {
      name,
      param,
      texture: source ? useTexture(scope, source, { space, nearest: param.nearest, mipmaps }) : undefined,
    };
  });
}

/** `standIn` holds the outermost tag's stand-in values, when it shows one. */
export function useStack(scope: Scope, nodes: SurfaceNode[], subject: Subject, standIn?: Preset): Stack {
  const layers = nodes.flatMap((node, index): StackLayer | [] => {
    if (node.values.disabled) return [];
    const options = node.definition.layer;
    const fallback = index ? lightOf(nodes[0].element) : standIn;
    let values = fallback ? node.valuesWith(fallback) : node.values;
    const defaults = options.defaults?.(values, subject);
    if (defaults) values = node.valuesWith({ ...defaults, ...fallback });
    const setup = options.setup?.(values, { scope, subject, css: node.css }) ?? {};
    const stages = STAGES.filter((stage) => definesStage(options, stage) && !setup.skip?.includes(stage));
    return {
      element: node.element,
      options,
      values,
      setup,
      stages,
      maps: useMaps(scope, options, { ...values, ...setup.maps }),
    };
  });
  // A grid reduces the finished picture, so its layers go last wherever they stand.
  layers.sort((a, b) => +!!a.setup.grid - +!!b.setup.grid);
  return {
    layers,
    wrap: nodes[0].values.wrap,
    bloom: Math.max(0, ...layers.map(({ values }) => values.bloom)),
    grid: layers.at(-1)?.setup.grid,
    time: new Float32Array(1),
  };
}
