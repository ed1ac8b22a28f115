import { bindFramebuffer, gpu, type Gl } from './context.js';
import type { DepthTarget } from './depth-target.js';
import type { VertexArray } from './mesh.js';
import type { Program, Uniforms } from './program.js';

export type Opacity = 'opaque' | 'cutout' | 'blend';
export type Faces = 'front' | 'back' | 'both';

/** The vertex shader's inputs and their sizes, in the order of their locations. The last is a matrix and takes four. */
// prettier-ignore
export const ATTRIBUTES = {
  positions: 3, normals: 3, uvs: 2, secondUvs: 2, tangents: 4, joints: 4, weights: 4, bulges: 3, colors: 4,
  bakedLight: 3, moreUvs: 4, moreJoints: 4, instances: 16,
};

const locationOf = (name: keyof typeof ATTRIBUTES) => Object.keys(ATTRIBUTES).indexOf(name);
const [COLORS, BAKED_LIGHT, MORE_JOINTS, INSTANCES] = (
  ['colors', 'bakedLight', 'moreJoints', 'instances'] as const
).map(locationOf);

const state = { opacity: '', faces: '', mirrored: false, hides: true };

function setEnabled(gl: Gl, capability: number, on: boolean): void {
  if (on) gl.enable(capability);
  else gl.disable(capability);
}

function setDepthWrites(gl: Gl, hides: boolean): void {
  if (state.hides !== hides) gl.depthMask(hides);
  state.hides = hides;
}

/**
 * Clears a target and starts drawing into it, through a viewport that may reach beyond it.
 *
 * The target's alpha holds transparency, which is 1 − opacity. A cut-out spends its shader's alpha on choosing samples,
 * and must leave those fully opaque; blending can write a 0 whatever the shader gives, but not a 1.
 */
export function beginMeshes(target: DepthTarget, viewport: Float32Array): void {
  const gl = gpu.gl!;
  bindFramebuffer(gl, target.framebuffer);
  gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
  gl.clearColor(0, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.clearColor(0, 0, 0, 0);
  gl.enable(gl.DEPTH_TEST);
  // Of two surfaces in one plane the later wins, which is what `draw-order` is for.
  gl.depthFunc(gl.LEQUAL);
  state.opacity = '';
  state.faces = '';
  gpu.blend = '';
}

/** Sets what a mesh reads in place of the attributes that it lacks. It lasts as long as the context. */
export function setMissingAttributes(): void {
  const gl = gpu.gl!;
  gl.vertexAttrib4f(COLORS, 1, 1, 1, 1);
  gl.vertexAttrib4f(BAKED_LIGHT, 1, 1, 1, 1);
  gl.vertexAttrib4f(MORE_JOINTS, 0, 0, 0, 0);
  for (let i = 0; i < 4; i++) gl.vertexAttrib4f(INSTANCES + i, +(i === 0), +(i === 1), +(i === 2), +(i === 3));
}

export interface MeshDraw {
  program: Program;
  uniforms: Uniforms;
  vertices: VertexArray;
  opacity: Opacity;
  faces: Faces;
  /** It writes depth. */
  hides: boolean;
}

/** Draws one mesh. A `mirrored` one has its front faces wound clockwise. */
export function drawMesh({ program, uniforms, vertices, opacity, faces, hides }: MeshDraw, mirrored: boolean): void {
  const gl = gpu.gl!;
  if (state.opacity !== opacity) {
    const behind = opacity === 'blend' ? gl.ONE_MINUS_SRC_ALPHA : gl.ZERO;
    setEnabled(gl, gl.BLEND, opacity !== 'opaque');
    setEnabled(gl, gl.SAMPLE_ALPHA_TO_COVERAGE, opacity === 'cutout');
    gl.blendFuncSeparate(gl.ONE, behind, gl.ZERO, behind);
    state.opacity = opacity;
  }
  setDepthWrites(gl, hides);
  if (state.faces !== faces || state.mirrored !== mirrored) {
    setEnabled(gl, gl.CULL_FACE, faces !== 'both');
    gl.cullFace(faces === 'back' ? gl.FRONT : gl.BACK);
    gl.frontFace(mirrored ? gl.CW : gl.CCW);
    state.faces = faces;
    state.mirrored = mirrored;
  }
  program.use(uniforms);
  vertices.draw(gl);
}

/** Puts back the state that flat draws count on, and readies the target for reading. */
export function endMeshes(target: DepthTarget): void {
  const gl = gpu.gl!;
  gl.bindVertexArray(null);
  gl.disable(gl.DEPTH_TEST);
  gl.disable(gl.CULL_FACE);
  gl.disable(gl.SAMPLE_ALPHA_TO_COVERAGE);
  setDepthWrites(gl, true);
  gl.frontFace(gl.CCW);
  target.resolve(gl);
}
