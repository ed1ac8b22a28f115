import type { Scope } from '../../core/scope.js';
import { useLatest } from '../../core/use-latest.js';
import type { ElementContent } from '../content.js';
import { imageSubject } from '../image/image-subject.js';
import { blankSubject, type Subject, type SubjectValues } from '../subject.js';

/** The picture lies exactly on the element, whose corners and background are part of it. */
const IN_PLACE = { placed: [0, 0, 1, 1], radii: undefined, crisp: false, keyColor: 'none', sheet: [1, 1] };

/** A whole element of the page. While a new snapshot is taken, the last one stands in if it has the same size. */
export function elementSubject(scope: Scope, content: ElementContent, values: SubjectValues): Subject | undefined {
  const { key, size, take } = content;
  if (!take) return blankSubject(scope.size);
  const snapshot = useLatest(scope, ['snapshot', size], ['snapshot', key], take);
  if (!snapshot) return;
  if (snapshot.update) scope.steps.push(snapshot.update);
  const image = imageSubject(scope, snapshot.source, Object.create(values, Object.getOwnPropertyDescriptors(IN_PLACE)));
  return Object.create(image, { silhouette: { value: false }, ground: { value: undefined } });
}
