import { identity } from '../core/identity.js';
import { Target } from '../gl/target.js';
import type { Preset, Values } from '../params/param.js';
import { useGrid } from '../picture/grid.js';
import { usePass } from '../picture/pass.js';
import type { Picture, Frame, Scope } from '../core/scope.js';
import { withBloom } from './bloom.js';
import finishMain from './finish.glsl';
import type { SurfaceNode } from './layer.js';
import { composeMaterial } from '../shading/stack-shader.js';
import { arrangeOriginal } from '../element/fallback.js';
import { flatten, mapParams, useMaps, useStack, type Stack, type StackLayer } from './stack.js';
import { namesSubject, subjectChild, useSubject, type Body, type Shot } from './pick-subject.js';

const paintsItself = ({ definition: { layer }, values }: SurfaceNode): boolean =>
  !!layer.drawsAlone && mapParams(layer).some(([name, { kind }]) => kind === 'map' && (values as Values)[name]);

/** The values that stand in for a subject; `undefined` when there is a subject, or while they load. */
function useStandIn(scope: Scope, nodes: SurfaceNode[]): Preset | undefined {
  const [{ values, definition, element }] = nodes;
  if (namesSubject(values) || subjectChild(element) || nodes.some(paintsItself)) return;
  const { standIn = () => ({ shape: 'sphere' }) } = definition.layer;
  const preset = (values as Values).preset as string | null;
  return scope.use(`stand-in ${identity(definition)} ${preset}`, async () => standIn(preset));
}

const usesTime = ({ options, setup }: StackLayer): boolean =>
  options.setup ? !!setup.animate : /\.time\b/.test(options.glsl + options.vertex);

/** Draws the body off screen, and from there through the finish stage. */
function withFinish(scope: Scope, body: Body, stack: Stack): Body | undefined {
  const material = composeMaterial(scope, stack, 'src', 3);
  if (!material) return;
  // Grids are small and differ from tag to tag. Full-size targets are shared by all tags of one size.
  const key = stack.grid ? identity(scope.invalidate) : [scope.size.width, scope.size.height];
  const target = scope.use(`finish target ${key}`, () => new Target());
  const size = new Float32Array(2);
  const pass = usePass(scope, {
    fragment: material.fragment + finishMain,
    uniforms: { ...material.uniforms, uDrawn: target, uBox: size },
  });
  return {
    draw(to, frame, shot) {
      size[0] = shot.width;
      size[1] = shot.height;
      target.begin(to.width, to.height);
      body.draw(target, frame, shot);
      pass(to);
    },
  };
}

/** Draws the body into the frame or, with a grid, once for each cell. */
function useDraw(scope: Scope, body: Body, sizeCell: Stack['grid']): (frame: Frame) => void {
  const grid = sizeCell && useGrid(scope, sizeCell);
  const shot: Shot = { width: 0, height: 0, coarse: !!grid, glow: false };
  return (frame) => {
    const to = grid ? grid.begin(frame) : frame;
    shot.width = grid ? grid.size[0] : frame.width;
    shot.height = grid ? grid.size[1] : frame.height;
    body.draw(to, frame, shot);
    grid?.show(frame);
  };
}

/** Plans a stack of surface tags: the subject under all layers, then bloom, then the finish stage and the grid. */
export function planSurface(root: SurfaceNode, scope: Scope): Picture | undefined {
  scope.layout.arrange = arrangeOriginal;
  const nodes = flatten(root);
  const standIn = useStandIn(scope, nodes);
  if (scope.loading) return;
  const values = standIn ? root.valuesWith(standIn) : root.values;
  const subject = useSubject(scope, values, root.css);
  if (!subject) {
    for (const node of nodes) if (!node.values.disabled) useMaps(scope, node.definition.layer, node.values);
    return;
  }
  const stack = useStack(scope, nodes, subject, standIn);
  const { layers, bloom, grid, time } = stack;
  const finishes = layers.some(({ stages }) => stages.includes('finish'));
  const finishesLater = finishes && (subject.kind === 'solid' || bloom > 0);
  const plain = subject.body(stack, values, finishes && !finishesLater);
  const bloomed = plain && bloom ? withBloom(scope, plain, bloom) : plain;
  const body = bloomed && finishesLater ? withFinish(scope, bloomed, stack) : bloomed;
  if (!body || scope.loading) return;
  const draw = useDraw(scope, body, grid);
  const moving = layers.filter(usesTime);
  return {
    animated: plain!.animated || moving.length > 0,
    until: plain!.animated ? Infinity : Math.max(0, ...moving.map(({ setup }) => setup.until ?? Infinity)),
    exact: !!grid,
    draw(frame) {
      time[0] = frame.time;
      for (let i = 0; i < moving.length; i++) moving[i].setup.animate?.(frame);
      draw(frame);
    },
  };
}
