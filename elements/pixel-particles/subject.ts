// Particles that are born on a subject.
import { combine, usePass, type Redraw, type Scope } from '../../src/index.js';
import { cssSizeOf, useOffscreen } from '../../src/kit.js';
import behindGlsl from './behind.glsl';
import coverageGlsl from './coverage.glsl';
import type { ParticleNode } from './emitter-values.js';
import { useParticles } from './particles.js';
import subjectGlsl from './subject.glsl';

const MOST_CROWD = 12;

/** Draws particles behind the picture so far, so that letters stay legible. */
export const fromSubject =
  (node: ParticleNode, scope: Scope): Redraw =>
  (picture, subject) => {
    const [width, height] = cssSizeOf(scope.size);
    const { corners } = subject;
    const unit = (subject.lettering || subject.label ? 1.7 : 0.7) * subject.unit;
    // A larger subject has more particles, by its area or its outline. Those that merge must crowd to make a shape.
    const extent = corners ? (width + height) / unit : (width * height) / unit ** 2;
    const crowd = Math.min(MOST_CROWD, Math.max(0.6, extent / 1.6)) * (node.values.blend === 'merge' ? 4.5 : 1);
    const front = useOffscreen(scope, picture, { matched: true });
    const uCorners = corners?.map((radius) => radius / width) ?? [0, 0, 0, 0];
    const uniforms = { uSubject: front.target, uSubjectBox: front.box, uCorners };
    const glsl = `${corners ? '#define BOX' : ''}\n${coverageGlsl}\n`;
    const particles = useParticles(node, scope, { unit, crowd, glsl: glsl + subjectGlsl, uniforms });
    const back = useOffscreen(scope, particles, { matched: true });
    const pass = usePass(scope, { fragment: glsl + behindGlsl, uniforms: { ...uniforms, uParticles: back.target } });
    return combine([picture, particles], {
      draw(frame) {
        front.update(frame);
        back.update(frame);
        pass(frame);
      },
    });
  };
