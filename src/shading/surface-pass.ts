import { blankFrame, cropFrame, type Frame } from '../core/frame.js';
import type { Scope } from '../core/scope.js';
import type { Uniforms } from '../gl/program.js';
import { useOffscreen } from '../picture/offscreen.js';
import { usePass } from '../picture/pass.js';
import { combine, withinBleed, type Picture } from '../picture/picture.js';
import viewportPixel from '../picture/viewport-pixel.glsl';
import boxSurface from './box-surface.glsl';
import { defines } from './defines.js';
import { useStackShader } from './stack-shader.js';
import type { Layer, Stack } from './stack.js';
import main from './surface-pass.glsl';

/** A flat subject as GLSL. Every pass of a stack runs it, so the finish stage sees the same `Surface` in each. */
export interface FlatSurface {
  /** What moves it and how far it reaches past the box, for a subject that is more than a still image in the box. */
  readonly shows?: Omit<Picture, 'draw'>;
  /** Stands before the layers: `#define` lines, and functions such as `reliefAt()` that they may call. */
  readonly header?: string;
  /**
   * Defines `Surface surfaceAt(vec2 pixel)`, which takes a pixel from the box's top left through every stage up to
   * `emit`. `MOVED` is defined if a layer moves the picture. See FRAME below for the uniforms that it has.
   */
  readonly glsl: string;
  readonly uniforms?: Uniforms;
  /** Updates those uniforms. */
  place?(frame: Frame): void;
  /** The textures that it reads besides a picture, a normal map and a relief. */
  readonly extraUnits?: number;
  /** A vertex shader for the first pass, whose `triangles` cover all that it draws, in place of the whole frame. */
  readonly outline?: { readonly vertex: string; readonly triangles: number };
}

export const BOX_SURFACE: FlatSurface = { glsl: boxSurface };

/** The box in the viewport, from its top left; the width of a screen pixel in the viewport's; and `frame.glow`. */
const FRAME = 'uniform vec4 uBox;uniform float uScreenPixel;uniform bool uGlow;\n';
/** A point that a layer discards is gone from the subject, but a later pass may still have glow or a neighbour there. */
const KEEP_DISCARDED = 'bool discarded;\n#define discard discarded=true\n';
/** The picture, its normal map and its relief, and the picture so far. */
const RESERVED_UNITS = 4;

export const marginOf = (layers: Layer[]): number => Math.max(0, ...layers.map(({ setup }) => setup.margin ?? 0));

/**
 * One pass that ends with the finish stages of `finishes`. Without `soFar` it is the first, and shades the subject.
 * It takes `coarse` frames with any bleed, and the first takes `glow` frames too. `undefined` while anything loads.
 */
export function useSurfacePass(
  scope: Scope,
  stack: Stack,
  surface: FlatSurface,
  finishes: Layer[],
  soFar?: Picture,
): Picture | undefined {
  const shader = useStackShader(scope, stack, 'src', RESERVED_UNITS + (surface.extraUnits ?? 0));
  if (!shader) return;
  const readsPicture = finishes[0]?.code.readsPicture;
  const blurs = finishes[0]?.code.blurs;
  const offscreen =
    soFar && useOffscreen(scope, readsPicture ? soFar : withinBleed(soFar), { matched: !readsPicture, mipmaps: blurs });
  const inputs = (offscreen && finishes[0]?.setup.inputs?.(offscreen)) ?? [];
  const switches = { MOVED: shader.movesBase, GLOW: stack.glows && !soFar, SO_FAR: soFar, MATCHED: !readsPicture };
  const calls = finishes.map((layer) => `runFinish${stack.layers.indexOf(layer)}(s,color);`).join('');
  const box = new Float32Array(4);
  const screenPixel = new Float32Array(1);
  const uniforms: Uniforms = {
    ...shader.uniforms,
    ...surface.uniforms,
    uBox: box,
    uScreenPixel: screenPixel,
    uGlow: false,
    ...(offscreen && { uSoFar: offscreen.target, uSoFarBox: offscreen.box }),
  };
  for (const input of inputs) Object.assign(uniforms, input.uniforms);
  const header = `${defines(switches)}#define FINISH ${calls}\n${FRAME}${soFar ? KEEP_DISCARDED : ''}${surface.header ?? ''}`;
  const outline = soFar ? undefined : surface.outline;
  const fragment = `${outline ? viewportPixel : ''}\n${header}\n${shader.fragment}${surface.glsl}\n${main}`;
  const pass = usePass(scope, { vertex: outline?.vertex, fragment, uniforms });
  const shading = soFar ? [] : stack.layers.filter(({ stages }) => stages.some((stage) => stage !== 'finish'));
  const given: Omit<Picture, 'draw'> = soFar ?? surface.shows ?? {};
  const bleed = (given.bleed ?? 0) + marginOf([...shading, ...finishes]);
  const cropped = blankFrame();
  const idle = soFar && withinBleed(soFar);

  return combine([given, ...shading, ...finishes], {
    bleed,
    sharp: given.sharp || (!stack.subject.fillsBox && stack.subject.silhouette),
    draw(whole) {
      if (idle && !whole.coarse && finishes.every(({ strength }) => !strength.current)) return idle.draw(whole);
      const frame = cropFrame(cropped, whole, bleed);
      if (offscreen?.update(frame)) for (const input of inputs) input.update?.();
      surface.place?.(frame);
      box[0] = frame.box.x;
      box[1] = frame.box.y;
      box[2] = frame.box.width;
      box[3] = frame.box.height;
      // A grid cell shows the one screen pixel at its centre, not the average of all that it covers.
      screenPixel[0] = frame.coarse ? frame.box.width / frame.screenWidth : 1;
      uniforms.uGlow = frame.glow;
      pass(frame, outline && 1, outline?.triangles);
    },
  });
}
