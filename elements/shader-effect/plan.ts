import type { Picture, Redraw, Scope } from '../../src/index.js';
import { Chunk, reserveUniformNames } from '../../src/kit.js';
import type { Node } from './find-source.js';
import { useShader } from './shader.js';

/** A plan asks for it, so that it travels beside the shader's own files. */
export const drawChunk = new Chunk(() => import('./draw.js'));

/** The tags whose source has turned out to read `iChannel0` without setting it. */
const filters = new WeakSet<Element>();

const hasMediaChild = (element: Element): boolean =>
  !!element.querySelector(':scope>:is(img,picture,svg,video,canvas)');

/** Whether the tag is a filter on its own child. */
export const joins = (element: Element): boolean => filters.has(element) && hasMediaChild(element);

/** Only the source can tell whether the tag is a filter. */
export function inspect(node: Node, scope: Scope): void {
  const shader = hasMediaChild(node.element) && useShader(scope, node);
  if (!shader) return;
  if (shader.readsPicture) filters.add(node.element);
  else filters.delete(node.element);
}

export function plan(node: Node, scope: Scope): Picture | undefined {
  const shader = useShader(scope, node);
  const code = drawChunk.use(scope);
  if (!shader || !code) return reserveUniformNames(node);
  const uniforms = code.useUniformsOf(scope, node, shader);
  return node.values.disabled ? { draw() {} } : code.usePicture(scope, node, shader, uniforms);
}

/** As a layer, a shader that reads `iChannel0` without setting it is a filter. Any other is a background. */
export function redraw(node: Node, scope: Scope): Redraw | undefined {
  const shader = useShader(scope, node);
  const code = drawChunk.use(scope);
  if (!shader || !code) return reserveUniformNames(node);
  if (!shader.readsPicture) return;
  const uniforms = code.useUniformsOf(scope, node, shader);
  return (picture) => code.usePicture(scope, node, shader, uniforms, picture);
}
