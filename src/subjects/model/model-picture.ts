// The lazy chunk that draws shapes and models.
import { mat4, vec3 } from 'gl-matrix';
import { blankFrame, cropFrame } from '../../core/frame.js';
import type { Model } from './model.js';
import type { ShapeName } from './shapes/shapes.js';
import { drawMesh } from '../../gl/mesh-draw.js';
import type { Scope } from '../../core/scope.js';
import { combine, type Picture } from '../../picture/picture.js';
import type { Stack } from '../../shading/stack.js';
import type { SubjectTag } from '../subject.js';
import { aimCamera, createCamera, type Camera, type CameraPose } from './camera.js';
import { usePartDraws, type PartDraw } from './part-draws.js';
import { chooseClip } from './find-by-name.js';
import { Rig } from './rig.js';
import { useTiles } from './tiles.js';

const RADIANS = Math.PI / 180;
/** Yaw and pitch. A box, and most models, would hide their depth if seen squarely. */
const THREE_QUARTERS = [25, 15];

const point = vec3.create();

/** Orders the parts for this frame. An insertion sort allocates nothing, and little changes between frames. */
function sortParts(parts: PartDraw[], order: number[], rig: Rig, { axes }: Camera): void {
  for (const part of parts) {
    if (!part.centre) continue;
    vec3.transformMat4(point, part.centre, rig.placement(part.posed));
    part.depth = point[0] * axes[6] + point[1] * axes[7] + point[2] * axes[8];
  }
  for (let i = 1; i < order.length; i++) {
    const moving = order[i];
    const { rank, depth } = parts[moving];
    let slot = i;
    for (; slot > 0; slot--) {
      const before = order[slot - 1];
      if ((parts[before].rank - rank || parts[before].depth - depth || before - moving) < 0) break;
      order[slot] = before;
    }
    order[slot] = moving;
  }
}

/** A model under a stack of layers. `shape` names it if it is built in. `undefined` while a map loads. */
export function modelPicture(
  scope: Scope,
  model: Model,
  stack: Stack,
  { values, element }: SubjectTag,
  shape?: ShapeName,
): Picture | undefined {
  const rig = scope.use(['rig', model], () => new Rig(model));
  const clip = chooseClip(scope, model, values.animation);
  const extent = rig.extent(clip);
  const camera = createCamera();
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
    uLight: scope.follow(() => values.lightColor.slice(0, 3).map((channel) => channel * values.lightIntensity)),
    uAmbient: scope.follow(() => values.ambientColor.slice(0, 3)),
  };
  const parts = usePartDraws(scope, rig, stack, values, shared, !!shape);
  if (!parts) return;
  const order = [...parts.keys()].sort((a, b) => parts[a].rank - parts[b].rank);

  const [restYaw, restPitch] = !shape || shape === 'box' ? THREE_QUARTERS : [0, 0];
  const angles = () => ({ yaw: values.yaw ?? restYaw, pitch: values.pitch ?? restPitch });
  const aim = scope.follow(() => {
    const { yaw, pitch } = angles();
    const view: CameraPose = {
      yaw: 0,
      pitch: pitch * RADIANS,
      restPitch: (values.cameraControls ? restPitch : pitch) * RADIANS,
      zoom: values.zoom,
      fieldOfView: values.fieldOfView * RADIANS,
      aspect: 1,
    };
    return { view, yaw, spin: values.autoRotate ? values.autoRotateSpeed : 0 };
  });
  if (values.cameraControls)
    scope.use('controls code', () => import('./controls.js'))?.useControls(scope, element, angles);

  const drawParts = (): void => {
    for (let i = 0; i < order.length; i++) {
      const { posed, draws } = parts[order[i]];
      const mirrored = mat4.determinant(rig.placement(posed)) < 0;
      for (let j = 0; j < draws.length; j++) drawMesh(draws[j], mirrored);
    }
  };
  const own = {
    get animated() {
      return !!(aim.current.spin || clip?.duration);
    },
  };
  const cropped = blankFrame();
  const shading = stack.layers.filter(({ stages }) => stages.some((stage) => stage !== 'finish'));
  return combine([own, ...shading], {
    draw(whole) {
      const frame = cropFrame(cropped, whole);
      const { box, coarse, glow } = frame;
      const { view, yaw, spin } = aim.current;
      view.yaw = ((yaw + spin * frame.time) % 360) * RADIANS;
      view.aspect = frame.screenWidth / frame.screenHeight;
      aimCamera(camera, extent, view);
      rig.pose(clip, frame.time);
      sortParts(parts, order, rig, camera);
      shotValues[0] = box.width;
      shotValues[1] = box.height;
      shotValues[2] = coarse ? box.width / frame.screenWidth : 1;
      shotValues[3] = +glow;
      shotValues[4] = (2 * camera.halfHeight) / box.height;
      shotValues[5] = +(coarse || glow);
      tiles.draw(frame, drawParts);
    },
  });
}
