import { patternGlsl, usePass, type FieldPattern } from '../../src/index.js';
import groundVertex from './ground-vertex.glsl';
import groundFragment from './ground.glsl';
import marksVertex from './marks-vertex.glsl';
import marksFragment from './marks.glsl';
import type { params } from './params.js';

const GROUND_TRIANGLES = 2 * 12 * 12;

/** Draws the ground, and on it a mark for each cell. `glsl` defines `Mark mark(vec2 cell)`. */
export const marks =
  (glsl: string, defines = ''): FieldPattern<typeof params>['setup'] =>
  (values, { scope, prelude, uniforms }) => {
    const cells = new Float32Array(2);
    uniforms.uCells = cells;
    const { extent } = uniforms;
    const ground = usePass(scope, { vertex: prelude + groundVertex, fragment: patternGlsl + groundFragment, uniforms });
    const vertex = `${prelude}${marksVertex}\n${glsl}`;
    const pass = usePass(scope, { vertex, fragment: defines + marksFragment, uniforms, blend: 'over' });
    return (to) => {
      const angle = (values.rotation * Math.PI) / 180;
      const cos = Math.abs(Math.cos(angle));
      const sin = Math.abs(Math.sin(angle));
      // Marks outside the box can stray or reach into it. `repel` pushes some in when the focal point is outside too.
      const margin =
        1 + values.size / 4 + values.repel * Math.min(1, values.reach) * Math.sqrt(extent[0] * extent[1]) * 1.2;
      cells[0] = Math.ceil(extent[0] * cos + extent[1] * sin + margin);
      cells[1] = Math.ceil(extent[0] * sin + extent[1] * cos + margin);
      ground(to, 1, GROUND_TRIANGLES);
      pass(to, 1, (2 * cells[0] + 1) * (2 * cells[1] + 1));
    };
  };
