import type { Scope } from '../../core/scope.js';
import type { Subject, SubjectTag } from '../subject.js';
import type { VectorSource } from './vector-subject.js';

export const useVectorCode = (scope: Scope) => scope.use('vector code', () => import('./vector-subject.js'));

/** An SVG or a path as the subject. `undefined` while it, or the code for it, loads. */
export const useVectorSubject = (scope: Scope, source: VectorSource, tag: SubjectTag): Subject | undefined =>
  useVectorCode(scope)?.vectorSubject(scope, source, tag);
