// Draws shapes and models. It heads the one lazy chunk with all the code that every model needs.
import { mat4, vec3 } from 'gl-matrix';
import { blankFrame, cropFrame } from '../../core/frame.js';
import type { Scope } from '../../core/scope.js';
import { withGetters } from '../../core/with-getters.js';
import { drawMesh } from '../../gl/mesh-draw.js';
import { combine, type Picture } from '../../picture/picture.js';
import type { Stack } from '../../shading/stack.js';
import type { SubjectTag } from '../subject.js';
import { createCamera, type Camera } from './camera.js';
import { useAppearance } from './appearance.js';
import { useExtent } from './extent.js';
import { chooseClip } from './find-by-name.js';
import { useFraming, type ModelKind } from './framing.js';
import { useLightings } from './lighting/use-lightings.js';
import type { Material, Model } from './model.js';
import { RANKS, usePartDraws, type PartDraw } from './part-draws.js';
import { Rig } from './rig.js';
import { useGroundShadow } from './shadow/ground-shadow.js';
import { useTiles } from './tiles.js';

export { readModelFile } from './gltf/model-files.js';
export { shapeModel } from './shapes/shapes.js';

export interface ShownModel {
  model: Model;
  kind: ModelKind;
  /** For all its parts, in place of their own. */
  material?: Material;
}

const point = vec3.create();

/** Orders the parts for this frame: by rank, then from far to near, and then as the model lists them. */
function sortParts(parts: PartDraw[], order: number[], rig: Rig, { axes }: Camera): void {
  for (const part of parts) {
    if (!part.centre) continue;
    vec3.transformMat4(point, part.centre, rig.placement(part.posed));
    part.depth = point[0] * axes[6] + point[1] * axes[7] + point[2] * axes[8];
  }
  order.sort((a, b) => parts[a].rank - parts[b].rank || parts[a].depth - parts[b].depth || a - b);
}

/** A model under a stack of layers. `undefined` while anything loads. */
export function modelPicture(
  scope: Scope,
  { model, kind, material }: ShownModel,
  stack: Stack,
  tag: SubjectTag,
): Picture | undefined {
  const { values } = tag;
  const rig = scope.use(['rig', model], () => new Rig(model));
  const chosen = chooseClip(scope, model, values.animation);
  const extent = useExtent(scope, model, chosen);
  const appearance = useAppearance(scope, model, chosen, values);
  const materials = material ? [material] : appearance?.materials;
  const lightings = materials && useLightings({ scope, tag, radius: extent?.radius ?? 1 }, model, materials);
  if (!extent || !appearance || !lightings) return;

  const { clip } = appearance;
  const camera = createCamera();
  const framing = useFraming(scope, tag, kind, extent);
  // The shaders' `uShot`: see model-vertex.glsl.
  const shotValues = new Float32Array(8);
  const tiles = useTiles(scope, stack.glows);
  const shared = {
    uViewport: tiles.viewport,
    uViewProjection: camera.viewProjection,
    uAxes: camera.axes,
    uEye: camera.eye,
    uShot: shotValues,
    uFraming: [...extent.centre, 1 / extent.radius],
    uLightDirection: scope.follow(() => values.lightDirection ?? [0, 0, 0]),
  };
  const builtIn = !['model', 'avatar', 'extrusion'].includes(kind);
  const drawn = usePartDraws(scope, rig, { stack, values, materials, lightings, shared, builtIn });
  if (!drawn) return;
  const { parts } = drawn;
  const order = [...parts.keys()];
  const castsShadow = parts.length > 0 && scope.derive(() => values.groundShadow > 0);
  const shadow = castsShadow ? useGroundShadow(scope, extent, drawn, values) : undefined;
  const solids = parts.filter(({ rank }) => rank < RANKS.ground).length;
  const updates = [...new Set(lightings.values())].flatMap(({ update }) => update ?? []);

  const drawRange = (from: number, to: number): void => {
    for (let i = from; i < to; i++) {
      const { posed, draws } = parts[order[i]];
      const mirrored = mat4.determinant(rig.placement(posed)) < 0;
      for (let j = 0; j < draws.length; j++) drawMesh(draws[j], mirrored);
    }
  };
  const drawParts = (): void => {
    drawRange(0, solids);
    // A shadow hides no glow.
    if (shadow && !shotValues[3]) drawMesh(shadow.draw, false);
    drawRange(solids, order.length);
  };
  const periodic = !clip?.duration && !drawn.animated;
  const own = withGetters({ periodic }, { animated: () => framing.turns() || !periodic });
  const cropped = blankFrame();
  const shading = stack.layers.filter(({ stages }) => stages.some((stage) => stage !== 'finish'));
  const deforming = shading.filter(({ stages }) => stages.includes('vertex'));
  return combine([own, ...shading], {
    draw(whole) {
      const frame = cropFrame(cropped, whole);
      const { box, coarse, glow } = frame;
      framing.aim(camera, frame);
      rig.pose(clip, frame.time);
      sortParts(parts, order, rig, camera);
      for (const update of updates) update(frame, camera);
      shotValues[0] = box.width;
      shotValues[1] = box.height;
      shotValues[2] = coarse ? box.width / frame.screenWidth : 1;
      shotValues[3] = Number(glow);
      shotValues[4] = (2 * camera.halfHeight) / box.height;
      shotValues[5] = Number(coarse || glow);
      shadow?.cast(clip?.duration || deforming.some(({ animated }) => animated) ? frame.time : 0);
      tiles.draw(frame, drawParts);
    },
  });
}
