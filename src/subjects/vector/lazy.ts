import type { Scope } from '../../core/scope.js';
import { useDecoders } from '../../media/pixels.js';
import type { Subject, SubjectTag } from '../subject.js';
import type { VectorSource } from './vector-subject.js';

const useCode = (scope: Scope) => scope.use('vector code', () => import('./vector-subject.js'));

/** An SVG or a path as the subject. `undefined` while it, or the code for it, loads. */
export const useVectorSubject = (scope: Scope, source: VectorSource, tag: SubjectTag): Subject | undefined =>
  useCode(scope)?.vectorSubject(scope, source, tag);

/** Asks for the code that a file's name suggests, so that it travels beside the file. The content decides later. */
export function useLikelyCode(scope: Scope, address: string | Blob | HTMLImageElement): void {
  const url = typeof address === 'string' ? address : ((address as HTMLImageElement).currentSrc ?? '');
  if (/\.svg([?#]|$)|^data:image\/svg/i.test(url)) useCode(scope);
  else useDecoders(scope);
}
