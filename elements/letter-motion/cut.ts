// Gives the sprites the colours that other effects have painted their text with.
import { usePass, useTarget, type Frame, type Scope, type RenderTarget, type Uniforms } from '../../src/index.js';
import type { Lettering } from '../../src/kit.js';
import vertex from './cut-vertex.glsl';
import fragment from './cut.glsl';
import spriteGlsl from './sprite.glsl';
import { OWN_PAINT, type Shading } from './sprites.js';

/** A picture of some of the text under its effects. */
export interface Source extends Shading {
  /** Premultiplied sRGB, with row 0 at the bottom. */
  readonly texture: Uniforms[string];
  /** Its box's left, top, width and height: in its own pixels, and in those of the lettering. */
  readonly box: Float32Array;
  readonly place: number[];
  /** Brings it to a frame, and says whether it has changed. */
  update(frame: Frame): boolean;
}

interface Cutting {
  readonly sources: Source[];
  readonly lettering: Lettering;
  readonly count: number;
  /** How far sprites reach past the lettering. */
  readonly margin: number;
  readonly mipmaps: boolean;
  readonly uniforms: { uSprites: Uniforms[string]; uPlain: Uniforms[string]; uAtlasSize: number[] };
}

/** An atlas with the same cells as the plain one. `update` cuts it again whenever a source has changed. */
export function useCutAtlas(scope: Scope, cutting: Cutting): { target: RenderTarget; update(frame: Frame): void } {
  const { sources, lettering, count, margin, mipmaps, uniforms } = cutting;
  const target = useTarget(scope, { mipmaps });
  const coverage = useTarget(scope);
  const useStep = (step: string, uSource: number, more?: Uniforms) =>
    usePass(scope, {
      vertex: `#define ${step}\n${spriteGlsl}\n${vertex}`,
      fragment: `#define ${step}\n${fragment}`,
      uniforms: { ...uniforms, ...more, uSource, uMargin: margin },
      blend: 'over',
    });
  const cover = sources.map((_, n) => useStep('COVERAGE', n));
  const cut = sources.map(({ texture, box, place }, n) =>
    useStep('SHADED', n, { uCoverage: coverage, uShaded: texture, uShadedBox: box, uShadedPlace: place }),
  );
  const copy = useStep('PLAIN', OWN_PAINT);
  /** A lost context takes the targets' contents with their framebuffers. */
  let drawnInto: WebGLFramebuffer | undefined;
  return {
    target,
    update(frame) {
      const changed = sources.filter((source) => source.update(frame)).length > 0;
      const isEmpty = !drawnInto || drawnInto !== coverage.framebuffer;
      if (isEmpty) {
        coverage.begin(Math.ceil(lettering.width) + 2 * margin, Math.ceil(lettering.height) + 2 * margin);
        for (const pass of cover) pass(coverage, count);
        drawnInto = coverage.framebuffer;
      }
      if (!changed && !isEmpty) return;
      target.begin(uniforms.uAtlasSize[0], uniforms.uAtlasSize[1]);
      for (const pass of [copy, ...cut]) pass(target, count);
    },
  };
}
