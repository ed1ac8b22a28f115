// A soft shadow on the level of a model's lowest point. The model is drawn from below, and that is blurred.
import type { Scope } from '../../../core/scope.js';
import { gpu } from '../../../gl/context.js';
import { DepthTarget } from '../../../gl/depth-target.js';
import { beginMeshes, drawMesh, endMeshes, setMissingAttributes, type MeshDraw } from '../../../gl/mesh-draw.js';
import { RenderTarget } from '../../../gl/render-target.js';
import { usePass, useProgram } from '../../../picture/pass.js';
import type { SubjectValues } from '../../subject.js';
import type { Extent } from '../extent.js';
import type { PartDraws } from '../part-draws.js';
import { IDENTITY } from '../pose.js';
import { Rig } from '../rig.js';
import blur from './blur.glsl';
import cast from './cast.glsl';
import ground from './ground.glsl';

/** Texels across the ground. The shadow is soft, so few will do. */
const SIDE = 96;
/** In the model's radii: how far the soft shadow spreads, and the height past which nothing casts one. */
const SPREAD = 0.26;
const HEIGHT = 1.2;
/** The ground is this far under the model, so that a flat base does not flicker with it. */
const GAP = 0.002;
const VIEWPORT = Float32Array.of(0, 0, SIDE, SIDE);

export interface GroundShadow {
  /** Draws the shadow of the present pose off screen, unless it is there already. */
  cast(posedAt: number): void;
  readonly draw: MeshDraw;
}

/** A square that faces up, in the model's own units. */
function groundModel({ centre: [x, y, z], radius }: Extent, level: number, reach: number) {
  const corners = [0, 1, 2, 3].map((i) => [i & 1, i >> 1]);
  const place = ([u, v]: number[]) => [
    x + (2 * u - 1) * reach * radius,
    y + level * radius,
    z + (2 * v - 1) * reach * radius,
  ];
  const mesh = {
    positions: Float32Array.from(corners.flatMap(place)),
    uvs: Float32Array.from(corners.flat()),
    indices: Uint16Array.of(0, 2, 1, 1, 2, 3),
  };
  return { parts: [{ mesh, material: {} }] };
}

export function useGroundShadow(scope: Scope, extent: Extent, model: PartDraws, values: SubjectValues): GroundShadow {
  const level = -extent.height / 2 / extent.radius - GAP;
  const reach = Math.max(...extent.bands) / extent.radius + 1.1 * SPREAD;
  const seen = scope.use('shadow view', () => new DepthTarget(SIDE, SIDE, true));
  const half = scope.use('shadow blur', () => new RenderTarget());
  const shadow = scope.own('shadow', () => new RenderTarget());
  const step = SPREAD / 12 / (2 * reach);
  const across = usePass(scope, { fragment: blur, uniforms: { uCast: seen, uStep: [step, 0] } });
  const along = usePass(scope, { fragment: blur, uniforms: { uCast: half, uStep: [0, step] } });

  const program = useProgram(scope, { vertex: `#define CASTS\n${model.vertex}`, fragment: cast });
  const uGround = [level, 1 / reach, 1 / HEIGHT];
  const casters = model.parts
    .filter(({ casts }) => casts)
    .map(({ draws: [{ vertices, uniforms }] }): MeshDraw => ({
      program,
      vertices,
      uniforms: Object.assign(Object.create(uniforms), { uGround }),
      opacity: 'opaque',
      faces: 'both',
      hides: true,
    }));

  const square = scope.use(['ground', extent], () => new Rig(groundModel(extent, level, reach)));
  const darkness = scope.follow(() => values.groundShadow);
  const own = { uWorld: IDENTITY, uSkinned: false, uShadow: shadow, uDarkness: darkness };
  const drawn = { posedAt: NaN, epoch: 0, revision: 0 };
  return {
    draw: {
      program: useProgram(scope, { vertex: `#define GROUND\n${model.vertex}`, fragment: ground }),
      vertices: square.vertices(square.parts[0], false),
      uniforms: Object.assign(Object.create(model.parts[0].draws[0].uniforms), own),
      opacity: 'blend',
      faces: 'front',
      hides: false,
    },
    cast(posedAt) {
      if (drawn.posedAt === posedAt && drawn.epoch === gpu.epoch && drawn.revision === scope.revision) return;
      drawn.posedAt = posedAt;
      drawn.epoch = gpu.epoch;
      drawn.revision = scope.revision;
      setMissingAttributes();
      beginMeshes(seen, VIEWPORT);
      try {
        for (const caster of casters) drawMesh(caster, false);
      } finally {
        endMeshes(seen);
      }
      half.begin(SIDE, SIDE);
      across(half);
      shadow.begin(SIDE, SIDE);
      along(shadow);
    },
  };
}
