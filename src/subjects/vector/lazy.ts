import type { Scope } from '../../core/scope.js';
import type { Subject, SubjectTag } from '../subject.js';
import type { VectorSource } from './vector-subject.js';

/** An SVG, a path or text as the subject. `undefined` while it, or the code for it, loads. */
export function useVectorSubject(scope: Scope, source: VectorSource, tag: SubjectTag): Subject | undefined {
  // The text shows and can be read before anything is drawn, and without WebGL.
  if ('text' in source) scope.layout.text = source.text;
  return scope.use('vector code', () => import('./vector-subject.js'))?.vectorSubject(scope, source, tag);
}
