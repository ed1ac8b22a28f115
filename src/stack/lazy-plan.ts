import { Chunk } from '../core/chunk.js';
import type { Params } from '../params/param.js';
import type { Definition } from './definition.js';

type Drawing<P extends Params> = Required<Pick<Definition<P>, 'plan' | 'redraw'>>;

/** The members of a definition whose drawing code is a chunk of its own, so that only pages with that tag load it. */
export function lazyPlan<P extends Params>(
  importCode: () => Promise<Drawing<P>>,
): Drawing<P> & { readonly chunk: Chunk } {
  const chunk = new Chunk(importCode);
  return {
    chunk,
    plan: (node, scope) => chunk.use(scope)?.plan(node, scope),
    redraw: (node, scope) => chunk.use(scope)?.redraw(node, scope),
  };
}
