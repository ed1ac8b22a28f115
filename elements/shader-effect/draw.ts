// A chunk: what draws a shader that has been read.
import {
  combine,
  useDeclaredUniforms,
  usePictureTexture,
  type Frame,
  type Picture,
  type Scope,
  type Uniforms,
} from '../../src/index.js';
import { redrawOnChange } from '../../src/kit.js';
import type { Bound, LiveInput } from './binding.js';
import { useBuffers } from './buffers.js';
import { samplingOf } from './channels.js';
import type { Node } from './find-source.js';
import { dependsOnTime } from './inputs.js';
import { Mouse } from './mouse.js';
import { params } from './params.js';
import { useRunPass, type Shared } from './run-pass.js';
import type { Shader } from './shader.js';

/** For each pixel, a buffer holds four 32-bit floats twice over: what it is, and what it becomes. */
const BUFFER_BYTES = 32;

/** A layer has no box of its own, so the pointer is followed over the outermost tag. */
function useMouse(scope: Scope, { values }: Node): Mouse {
  const { element } = scope;
  const mouse = scope.use(['mouse', element, values.pointer], (signal) => new Mouse(element, signal));
  mouse.hovers = values.pointer === 'hover';
  redrawOnChange(scope, mouse);
  return mouse;
}

function useUnderlay(scope: Scope, node: Node, { buffers, image }: Shader, picture: Picture): Bound {
  const readsLevels = [...buffers, image].some(({ code }) => code.words.has('textureLod'));
  const sampling = samplingOf(node, readsLevels && !node.isSet('channelFilter') ? { filter: 'mipmap' } : {}, true);
  const space = node.values.alpha === 'premultiplied' ? 'picture' : 'data';
  return { texture: usePictureTexture(scope, picture, { ...sampling, space, flipped: true }) };
}

/** Draws a shader. As a filter, it has the picture that lies `under` it. */
export function usePicture(
  scope: Scope,
  node: Node,
  shader: Shader,
  declared: Uniforms,
  under?: Picture,
): Picture | undefined {
  const passes = [...shader.buffers, shader.image];
  const buffers = shader.buffers.length ? useBuffers(scope, node, shader) : undefined;
  const picture = under && useUnderlay(scope, node, shader, under);
  const mouse = passes.some(({ code }) => code.inputs.iMouse) ? useMouse(scope, node) : undefined;
  const uniforms = {
    ...declared,
    se_alpha: params.alpha.choices!.indexOf(node.values.alpha),
    ...(picture?.texture && { se_shape: picture.texture }),
  };
  const shared: Shared = {
    node,
    shader,
    uniforms,
    inputs: new Set(mouse && [mouse]),
    mouse,
    bindBuffer: buffers?.bind,
    picture,
  };
  const runs = passes.map((pass) => useRunPass(scope, shared, pass));
  const drawImage = runs.pop()!;
  const inputs: LiveInput[] = [...shared.inputs];
  const drawAlone = (frame: Frame): void => {
    drawImage(frame, frame);
    if (!frame.exported) for (let i = 0; i < inputs.length; i++) inputs[i].seen();
  };
  const own: Picture = {
    animated: buffers?.feedsBack || passes.some(({ code }) => dependsOnTime(code.inputs)),
    exact: !!buffers || shader.image.code.words.has('texelFetch'),
    stateBytes: shader.buffers.length * BUFFER_BYTES,
    draw: buffers?.join(runs, drawImage, uniforms, inputs) ?? drawAlone,
  };
  return under ? combine([under, own], { draw: own.draw, bleed: 0 }) : own;
}

export const useUniformsOf = (scope: Scope, node: Node, shader: Shader): Uniforms =>
  useDeclaredUniforms(scope, node, shader.declared, samplingOf(node));
