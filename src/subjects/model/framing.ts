import type { Frame } from '../../core/frame.js';
import type { Scope } from '../../core/scope.js';
import { phaseOffset } from '../../params/moving.js';
import { frac } from '../../time/cycles.js';
import { cyclesAt } from '../../time/period.js';
import type { SubjectTag } from '../subject.js';
import { aimCamera, type Camera, type CameraPose } from './camera.js';
import { useControls } from './controls.js';
import type { Extent } from './extent.js';
import type { ShapeName } from './shapes/shapes.js';

/** What a model is, as far as that decides how it is first seen. */
export type ModelKind = ShapeName | 'model' | 'avatar' | 'extrusion';

const RADIANS = Math.PI / 180;

/** Yaw and pitch. A box, and most models, would hide their depth if seen squarely. */
function restingAngles(kind: ModelKind, { size: [width, height] }: Extent): number[] {
  // A long line of text would run far out of level.
  if (kind === 'extrusion') return [22, 12 * Math.min(1, (2 * height) / width || 1)];
  if (kind === 'avatar') return [0, 5];
  return kind === 'model' || kind === 'box' ? [25, 15] : [0, 0];
}

/** Follows the tag's camera attributes and controls. */
export function useFraming(scope: Scope, { values, element }: SubjectTag, kind: ModelKind, extent: Extent) {
  const [restYaw, restPitch] = restingAngles(kind, extent);
  const angles = () => ({ yaw: values.yaw ?? restYaw, pitch: values.pitch ?? restPitch });
  const followed = scope.follow(() => {
    const { yaw, pitch } = angles();
    const view: CameraPose = {
      yaw: 0,
      pitch: pitch * RADIANS,
      restPitch: (values.cameraControls ? restPitch : pitch) * RADIANS,
      zoom: values.zoom,
      fieldOfView: values.fieldOfView * RADIANS,
      aspect: 1,
      wide: kind === 'extrusion',
      snug: kind === 'extrusion' && !values.autoRotate && !values.cameraControls,
    };
    return { view, yaw, spin: values.autoRotate ? values.autoRotateSpeed : 0 };
  });
  if (values.cameraControls) useControls(scope, element, angles);
  return {
    turns: (): boolean => !!followed.current.spin,
    aim(camera: Camera, frame: Frame): void {
      const { view, yaw, spin } = followed.current;
      const offset = values.autoRotate ? phaseOffset(values, 'autoRotateSpeed') : 0;
      view.yaw = (yaw + offset + 360 * frac(cyclesAt(frame, spin / 360))) * RADIANS;
      view.aspect = frame.screenWidth / frame.screenHeight;
      aimCamera(camera, extent, view);
    },
  };
}
