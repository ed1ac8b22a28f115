// The public API. The built-in tags use only this and kit.ts.

// For pages.
export { configure, type Settings } from './core/settings.js';
export type { BlobOptions, EffectElement, PlaybackElement } from './element/effect-element.js';
export type { ClipOptions } from './export/clip-options.js';
export type { AudioInput } from './input/sound/source.js';
export { bakeRegionMaps, bakeTraceMap, encodeMap, exportClip } from './export/api.js';
export type { BakedMap } from './bake/route-map.js';
export type { RegionMaps, RegionOptions } from './bake/regions.js';
export type { TraceMapOptions, TraceSource } from './export/trace-source.js';

// Defining tags.
export { defineEffect, effect, register, type EffectClass } from './element/define.js';
export type { CommonParams } from './stack/common-params.js';
export type { Definition, EffectNode, Redraw, Reveal } from './stack/definition.js';
export { standalone, type StandaloneOptions } from './stack/standalone.js';
export { background, joinable } from './stack/background.js';
export { field, type FieldOptions } from './stack/field.js';
export { fieldParams, type FieldContext, type FieldParams, type FieldPattern } from './stack/field-pattern.js';
export { layer } from './stack/layer.js';
export type { LayerContext, LayerOptions } from './stack/layer-options.js';
export { stepped, type LayerSetup } from './shading/stack.js';
export type { SubjectTraits } from './shading/traits.js';
export type { SurfaceParams } from './subjects/params.js';
export type { Subject } from './subjects/subject.js';
export { defineClock } from './element/clock-base.js';
export type {
  ClockClass,
  ClockDefinition,
  ClockElement,
  ClockLink,
  ClockParams,
  TimeSource,
} from './element/clock-definition.js';

// Parameter tables.
export {
  kebabCase,
  type Css,
  type Param,
  type Params,
  type Preset,
  type Properties,
  type Rgba,
  type Values,
} from './params/param.js';
export { fraction, integer, number, type NumberOptions } from './params/number.js';
export { vector } from './params/vector.js';
export { choice, flag, text } from './params/keywords.js';
export { color } from './params/color.js';
export { colors } from './params/colors.js';
export { focalPoint, grain, patternParams } from './params/vocabulary.js';
export { readColorList } from './params/color-list.js';
export { toSrgb } from './params/srgb.js';
export { gradient } from './params/gradient-map.js';
export { map, type ImageSource, type MapOptions, type MapParam, type RawImage } from './params/map.js';
export { coarsenParams, colorRow, palette } from './params/palette.js';
export { rotateRegions, scrollRegions } from './params/regions.js';

// Plans.
export { shorterSide, type Frame, type Viewport } from './core/frame.js';
export { identity, type Key } from './core/identity.js';
export { scrollProgress, watchScroll, whenWellInView } from './input/scroll.js';
export { useLatest } from './core/use-latest.js';
export { withGetters } from './core/with-getters.js';
export type { Followed, Gate, Scope } from './core/scope.js';
export { combine, type Picture } from './picture/picture.js';
export { usePass, type Pass, type PassOptions } from './picture/pass.js';
export { simulation, type Simulation, type SimulationOptions, type SimulationRun } from './picture/simulation.js';
export type { BufferOptions } from './picture/simulation-buffers.js';
export { useScratch, useTarget } from './picture/offscreen.js';
export { pointerPlace } from './input/pointer-place.js';
export { usePictureTexture } from './picture/drawn-pixels.js';
export { squareCells, useGrid, type Grid } from './picture/grid.js';
export type { RenderTarget } from './gl/render-target.js';
export type { Uniforms, UniformValue } from './gl/program.js';
export { useDecoded, useFile, type LoadedFile } from './media/file.js';
export { useTexture } from './media/pixels.js';
export { useFlippedTexture } from './media/flipped.js';
export { declareUniforms, paramDeclarations, paramFields, uniformValues, useUniforms } from './shading/uniforms.js';
export { frac, splitCycles, splitLoop } from './time/cycles.js';
export { phaseOffset } from './params/moving.js';
export { cyclesAt } from './time/period.js';

// Tags that run their users' GLSL.
export { CubeTexture } from './gl/cube-texture.js';
export { readUserGlsl, type DeclaredUniform } from './stack/user-glsl/read-glsl.js';
export { useDeclaredUniforms } from './element/declared-uniforms.js';

// Shared GLSL.
export {
  celGlsl,
  coarsenGlsl,
  colorsGlsl,
  cyclesGlsl,
  blobsGlsl,
  causticsGlsl,
  curtainGlsl,
  foldsGlsl,
  noiseGlsl,
  srgbGlsl,
} from './shading/shared-glsl.js';
export { patternGlsl, turning, writeTurns } from './shading/pattern.js';

// Models made in code.
export type {
  Avatar,
  Clip,
  Material,
  MaterialTexture,
  Mesh,
  Model,
  ModelNode,
  ModelPart,
  Skin,
  ToonMaterial,
  Track,
} from './subjects/model/model.js';
export type { Placement, Point } from './subjects/model/shapes/mesh-kit.js';
export type { MeshKit, ModelBuilder, ShapeName } from './subjects/model/shapes/shapes.js';

// For layers that redraw the picture so far.
export { finishGlsl } from './shading/finish.js';
export { softenedGlsl, useSoftened, type SoftenOptions } from './picture/soften.js';
export type { Offscreen } from './picture/offscreen.js';
export { backgroundBehind, useBackdrop, type Backdrop } from './element/backdrop.js';
