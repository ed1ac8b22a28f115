// `shader-elements/kit`: what the built-in tags need besides the public API. It is unstable: any release may change it.

export { Chunk } from './core/chunk.js';
export { cssSizeOf, FINISHED_AGE, isReducedMotion } from './core/frame.js';
export { lazyPlan } from './stack/lazy-plan.js';
export { warnOnce } from './core/warn-once.js';
export { useDust, type DustOptions } from './picture/dust.js';
export { MAX_GRAINS, useGrains } from './picture/grains.js';
export { withinBleed } from './picture/picture.js';
export { useOffscreen } from './picture/offscreen.js';
export { choiceFeatures } from './params/keywords.js';
export { isFramed, pageTone } from './shading/traits.js';
export { figureGlsl } from './subjects/image/key.js';
export { objectPlace } from './subjects/image/lengths.js';

// For tags that run their users' GLSL.
export { checkOrigin } from './media/origins.js';
export { explainLog, userPreludeGlsl } from './stack/user-glsl/read-glsl.js';
export { reserveUniformNames } from './element/declared-uniforms.js';
export { strayAttributes } from './element/stray-attributes.js';
export { redrawOnChange, useSampler, useSourceFile } from './stack/user-glsl/user-source.js';

// The pointer.
export { inputAreaOf, pointerDrawn, type InputArea } from './input/area.js';
export { pointerTrackerOf, type PointerChange } from './input/pointer.js';
export { watchPointerMoves, type PointerMove } from './input/pointer-moves.js';
export { usePointerSteps, type PointerSteps } from './input/pointer-steps.js';
export { STEP } from './picture/simulation.js';
export { FloatBuffers } from './picture/simulation-buffers.js';
export { drawsOnPage, isHeldStill, redrawOnPage, showOnPage, type PageHost } from './element/page-overlay.js';

// Sound.
export { audioOf } from './element/motions/context.js';
export { useSoundTexture } from './media/sound-pixels.js';

// For tags that play out and in.
export { within } from './core/within.js';
export { conceal } from './dom/conceal.js';
export { Fade, holdStyle } from './dom/fade.js';
export { applications } from './element/application.js';
export { Gone } from './element/gone.js';
export { Presence, skipsMotion } from './element/presence.js';
export { renderAtOnce } from './element/render-at-once.js';
/** @internal Its type extends lit's, which the package does not ship. */
export { isTag, type Tag } from './element/tag.js';
export { TREE } from './element/internals.js';
export { contentParams } from './subjects/params.js';
export type * as Stills from './dom/snapshot/index.js';
export { loadStills } from './element/overlay-controller.js';
export { easeOf, easing } from './input/motions/easing.js';

// For tags that move the parts of a text.
export { blankFrame, copyFrame, sizeFrame } from './core/frame.js';
export { packCells } from './core/pack-cells.js';
export { sideLimit } from './gl/side-limit.js';
export type { Pixels } from './gl/texture.js';
export { textureOf, usePixels } from './media/pixels.js';
export { createContext } from './media/vector.js';
export { fillRun, transformTo } from './subjects/text/draw-lettering.js';
export { facesOf, moveRun, scaleLettering, setType, sizeOfType, typeOf } from './subjects/text/lettering.js';
export type { Lettering, Run } from './subjects/text/lettering.js';
export type { Companion, InnerTag, MovingText } from './subjects/text/moving-text.js';
export { retype } from './subjects/text/retype.js';
export { grown, unionOf, type Edges } from './subjects/text/slices.js';
export { drawTrim, trimEdges } from './subjects/text/trim.js';
export { territoriesOf, unitsOf, type Piece, type Unit, type Units } from './subjects/text/units.js';
