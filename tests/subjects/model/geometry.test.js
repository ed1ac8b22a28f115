import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { box, place } from '../../../src/subjects/model/shapes/mesh-kit.js';
import { shapeModel } from '../../../src/subjects/model/shapes/shapes.js';
import { aimCamera, createCamera } from '../../../src/subjects/model/camera.js';
import { measure } from '../../../src/subjects/model/extent.js';
import { createPose, samplePose } from '../../../src/subjects/model/pose.js';
import { smoothNormals } from '../../../src/subjects/model/smooth-normals.js';

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const vertex = (array, index) => [...array.subarray(3 * index, 3 * index + 3)];
const vertices = (array) => Array.from({ length: array.length / 3 }, (_, index) => vertex(array, index));

function expectNear(actual, expected) {
  expected.forEach((value, i) => expect(actual[i], `[${[...actual]}]`).to.be.closeTo(value, 1e-5));
}

describe('shapes', () => {
  for (const name of ['sphere', 'box', 'torus', 'knot', 'plane']) {
    it(`${name} faces outwards, with normals that agree with its winding`, () => {
      const { positions, normals, indices } = shapeModel(name).parts[0].mesh;
      let volume = 0;
      let agreement = 1;
      for (let i = 0; i < indices.length; i += 3) {
        const [a, b, c] = [0, 1, 2].map((corner) => vertex(positions, indices[i + corner]));
        const face = vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a));
        volume += vec3.dot(a, face) / 6;
        if (vec3.length(face) < 1e-9) continue;
        agreement = Math.min(agreement, vec3.dot(vec3.normalize(face, face), vertex(normals, indices[i])));
      }
      expect(agreement).to.be.above(0.95);
      expect(volume).to.be.above(name === 'plane' ? -1e-9 : 0.99);
    });
  }
});

describe('welded normals', () => {
  it('point along the diagonal at the corners of a box, with or without its own normals', async () => {
    for (const mesh of [box(), { ...box(), normals: undefined }]) {
      const smooth = await smoothNormals(mesh);
      vertices(mesh.positions).forEach((corner, i) => expectNear(vertex(smooth, i), vec3.normalize([], corner)));
    }
  });
});

describe('a pose', () => {
  const model = { parts: [], nodes: [{ translation: [1, 0, 0] }, { parent: 0, translation: [0, 0, 2] }] };
  const clipOf = (path, times, values, interpolation) => ({
    duration: 4,
    tracks: [
      { node: 0, path, times: Float32Array.from(times), values: Float32Array.from(values.flat()), interpolation },
    ],
  });
  const childAt = (clip, time, pose = createPose(model)) => {
    samplePose(pose, model, clip, time);
    return [...pose.nodes[1].world.subarray(12, 15)];
  };
  const slide = (interpolation) => clipOf('translation', [1, 3], [0, 0, 0, 8, 0, 0], interpolation);

  it('interpolates, holds beyond its keys and loops both ways', () => {
    const times = [0.5, 1.5, 3.5, 5.5, -2.5, 30 * 86400 + 1.5];
    expect(times.map((time) => childAt(slide(), time)[0])).to.deep.equal([0, 2, 8, 2, 2, 2]);
    expect([2.9, 3].map((time) => childAt(slide('step'), time)[0])).to.deep.equal([0, 8]);
  });

  it('turns at an even rate, the short way round', () => {
    const quarter = clipOf('rotation', [0, 3], [0, 0, 0, 1, 0, -Math.SQRT1_2, 0, -Math.SQRT1_2]);
    expectNear(childAt(quarter, 1), [1 + 2 * Math.sin(Math.PI / 6), 0, 2 * Math.cos(Math.PI / 6)]);
  });

  it('follows a cubic exactly', () => {
    const keys = [0, 2].flatMap((t) => [3 * t * t + 1, t ** 3 + t, 3 * t * t + 1].map((x) => [x, 0, 0]));
    expectNear(childAt(clipOf('translation', [0, 2], keys, 'cubic'), 0.5), [0.625, 0, 2]);
  });

  it('does not depend on the poses before it', () => {
    const moment = fc.tuple(fc.constantFrom(undefined, slide(), clipOf('scale', [0], [2, 2, 2])), between(-9, 9));
    const holds = (moments) => {
      const pose = createPose(model);
      for (const each of moments) expect(childAt(...each, pose)).to.deep.equal(childAt(...each));
    };
    fc.assert(fc.property(fc.array(moment), holds), { seed: 3 });
  });
});

describe('framing', () => {
  it('keeps any model inside any box, from any side and through any lens', async () => {
    const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
    const placement = fc.record({ at: triple(-500, 500), turn: triple(0, 360), scale: triple(0.1, 30) });
    const angles = { yaw: between(-4, 4), pitch: between(-1.57, 1.57), restPitch: between(-1, 1) };
    const views = fc.record({
      ...angles,
      fieldOfView: between(0, 1.5),
      aspect: between(0.4, 5),
      zoom: fc.constant(1),
      wide: fc.boolean(),
      snug: fc.boolean(),
    });
    const holds = async (where, view) => {
      const mesh = place(box(), where);
      const extent = await measure({ parts: [{ mesh }] });
      const camera = createCamera();
      aimCamera(camera, extent, view);
      for (const position of vertices(mesh.positions)) {
        const framed = position.map((value, axis) => (value - extent.centre[axis]) / extent.radius);
        const [x, y, z] = vec3.transformMat4([], framed, camera.viewProjection).map(Math.abs);
        expect(Math.max(x, y)).to.be.below(0.881);
        expect(z).to.be.below(1);
      }
    };
    await fc.assert(fc.asyncProperty(placement, views, holds), { seed: 3, numRuns: 300 });
  });
});
