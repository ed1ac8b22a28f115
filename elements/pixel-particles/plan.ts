import type { Picture, Redraw, Scope } from '../../src/index.js';
import type { ParticleNode } from './emitter-values.js';
import { planOnPage } from './page.js';
import { useParticles } from './particles.js';
import { fromSubject } from './subject.js';

export const redraw = (node: ParticleNode, scope: Scope): Redraw | undefined => fromSubject(node, scope);

export function plan(node: ParticleNode, scope: Scope): Picture | undefined {
  if (node.values.area === 'box' || scope.owner.exported) return useParticles(node, scope);
  return planOnPage(node, scope);
}
