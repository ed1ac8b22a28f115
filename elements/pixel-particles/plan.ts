import type { Picture, Scope } from '../../src/index.js';
import type { ParticleNode } from './emitter-values.js';
import { planOnPage } from './page.js';
import { useParticles } from './particles.js';

export { fromSubject as redraw } from './subject.js';

export function plan(node: ParticleNode, scope: Scope): Picture | undefined {
  if (node.values.area === 'box' || scope.owner.exported) return useParticles(node, scope);
  return planOnPage(node, scope);
}
