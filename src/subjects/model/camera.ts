import { mat4, vec3 } from 'gl-matrix';
import type { Extent } from './extent.js';

/** How a tag looks at its model. Angles are in radians. */
export interface CameraPose {
  /** The camera's turn about +Y, from +Z towards +X. */
  yaw: number;
  /** The camera's height above the horizon. */
  pitch: number;
  /** The pitch before any dragging. Dragging away from it backs the camera off if need be, but never closes in. */
  restPitch: number;
  zoom: number;
  /** Across the box's shorter side; 0 is orthographic. */
  fieldOfView: number;
  /** Width over height. */
  aspect: number;
  /** The field of view is across the longer side instead. In a long box it would be a fisheye's. */
  wide?: boolean;
  /** Frames the model for this yaw alone. A line of text would be small if it had room to turn. */
  snug?: boolean;
}

/** All in framed space: the model's own axes, with its centre at the origin and its radius as the unit. */
export interface Camera {
  viewProjection: Float32Array;
  /** The camera's right, up and backward axes as columns. */
  axes: Float32Array;
  /** The direction to the camera from `p` is along `eye.xyz − p·eye.w`; w is 0 when orthographic. */
  eye: Float32Array;
  /** Half the height of the view at the origin. */
  halfHeight: number;
}

/** The share of the box that a framed model spans. The rest is room for outlines, snow and bloom. */
const FILL = 0.88;
/** In radii. Snow, outlines and the moments between a clip's measured poses all reach a little beyond 1. */
const DEPTH_RANGE = 2;

export const createCamera = (): Camera => ({
  viewProjection: new Float32Array(16),
  axes: new Float32Array(9),
  eye: new Float32Array(4),
  halfHeight: 1,
});

const fitted = { halfHeight: 0, rise: 0 };

/**
 * The least half height of the view, at the model's centre, that holds every band at any yaw; and how far to raise the
 * view to centre them. `spread` is the tangent of half the vertical field of view. A point at depth z towards the camera
 * is inside while |y − rise| + spread·z ≤ halfHeight, and each band's circle has a closed-form maximum of that.
 */
function fit({ bands, height, radius }: Extent, pitch: number, spread: number, aspect: number): typeof fitted {
  const cos = Math.cos(pitch);
  const sin = Math.sin(pitch);
  const slant = Math.sqrt(aspect ** -2 + (spread * cos) ** 2);
  let top = -Infinity;
  let bottom = -Infinity;
  let side = 0;
  for (let edge = 0; edge < 2 * bands.length; edge++) {
    const reach = bands[edge >> 1] / radius;
    const y = ((((edge + 1) >> 1) / bands.length - 0.5) * height) / radius;
    if (reach < 0) continue;
    top = Math.max(top, y * (cos + spread * sin) + reach * Math.abs(spread * cos - sin));
    bottom = Math.max(bottom, y * (spread * sin - cos) + reach * Math.abs(spread * cos + sin));
    side = Math.max(side, reach * slant + spread * y * sin);
  }
  // Bands overstate a round model a little, and its sphere does not.
  top = Math.min(top, Math.sqrt(1 + spread * spread));
  bottom = Math.min(bottom, Math.sqrt(1 + spread * spread));
  side = Math.min(side, Math.sqrt(aspect ** -2 + spread * spread));
  fitted.halfHeight = Math.max((top + bottom) / 2, side, 1e-3);
  fitted.rise = (top - bottom) / 2;
  return fitted;
}

const right = vec3.create();
const up = vec3.create();
const back = vec3.create();
const corner = vec3.create();

/** As `fit`, for the corners of the model's box as the camera's axes now see them. */
function fitCorners({ size, radius }: Extent, spread: number, aspect: number): typeof fitted {
  let top = -Infinity;
  let bottom = -Infinity;
  let side = 0;
  for (let i = 0; i < 8; i++) {
    for (let axis = 0; axis < 3; axis++) corner[axis] = ((((i >> axis) & 1) - 0.5) * size[axis]) / radius;
    const near = spread * vec3.dot(corner, back);
    top = Math.max(top, near + vec3.dot(corner, up));
    bottom = Math.max(bottom, near - vec3.dot(corner, up));
    side = Math.max(side, near + Math.abs(vec3.dot(corner, right)) / aspect);
  }
  fitted.halfHeight = Math.max((top + bottom) / 2, side, 1e-3);
  fitted.rise = (top - bottom) / 2;
  return fitted;
}

/** Points the camera at a model so that it fills the box and stays inside at every yaw. Allocates nothing. */
export function aimCamera(camera: Camera, extent: Extent, view: CameraPose): void {
  const { viewProjection, axes, eye } = camera;
  const { yaw, pitch, aspect } = view;
  const spread = Math.tan(view.fieldOfView / 2) / (view.wide ? Math.max(aspect, 1) : Math.min(aspect, 1));
  vec3.set(right, Math.cos(yaw), 0, -Math.sin(yaw));
  vec3.set(back, Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
  vec3.cross(up, back, right);
  axes.set(right, 0);
  axes.set(up, 3);
  axes.set(back, 6);

  const atRest = pitch === view.restPitch ? 0 : fit(extent, view.restPitch, spread * FILL, aspect).halfHeight;
  const { halfHeight: needed, rise } = view.snug
    ? fitCorners(extent, spread * FILL, aspect)
    : fit(extent, pitch, spread * FILL, aspect);
  const halfHeight = Math.max(needed, atRest) / FILL;
  const nearness = spread / halfHeight;

  // With w = 1 − nearness·z, one matrix runs from perspective down to orthographic, where nearness is 0.
  const near = Math.min(DEPTH_RANGE, 0.98 / nearness);
  const depthScale = (nearness * (near - DEPTH_RANGE) - 2) / (near + DEPTH_RANGE);
  const scale = view.zoom / halfHeight;
  mat4.identity(viewProjection);
  for (let axis = 0; axis < 3; axis++) {
    viewProjection[4 * axis] = (right[axis] * scale) / aspect;
    viewProjection[4 * axis + 1] = up[axis] * scale;
    viewProjection[4 * axis + 2] = back[axis] * depthScale;
    viewProjection[4 * axis + 3] = -back[axis] * nearness;
    eye[axis] = back[axis] + up[axis] * rise * nearness;
  }
  viewProjection[13] = -rise * scale;
  viewProjection[14] = near * (nearness - depthScale) - 1;
  eye[3] = nearness;
  camera.halfHeight = 1 / scale;
}
