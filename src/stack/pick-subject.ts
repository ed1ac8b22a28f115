import type { Scope } from '../core/scope.js';
import { useElement } from '../media/by-id.js';
import { useFile } from '../media/file.js';
import { fileOf } from '../media/pixels.js';
import type { ImageSource } from '../params/map.js';
import { BLANK } from '../picture/picture.js';
import { emptySubject, imageSubject } from '../subjects/image/image-subject.js';
import { modelSubject } from '../subjects/model/model-subject.js';
import type { Subject, SubjectTag, SubjectValues } from '../subjects/subject.js';
import { useVectorSubject } from '../subjects/vector/lazy.js';

const SUBJECT_CHILDREN = 'img,picture,svg,video,canvas';

/** The child that is the subject, when no attribute names one. */
const subjectChild = (element: Element): Element | undefined =>
  [...element.children].find((child) => child.matches(SUBJECT_CHILDREN));

/** Whether a tag has been given a subject of its own, and so needs no stand-in. */
export const hasSubject = (element: Element, { src, text, path, shape }: SubjectValues): boolean =>
  !!(src || text || path || shape || subjectChild(element));

/** Plans again when the child changes or loads another file. */
function watchChild({ invalidate }: Scope, child: Element, signal: AbortSignal): void {
  const observer = new MutationObserver(invalidate);
  observer.observe(child, { attributes: true, childList: true, characterData: true, subtree: true });
  for (const type of ['load', 'loadeddata']) child.addEventListener(type, invalidate, { capture: true, signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

function sourceSubject(scope: Scope, given: ImageSource, tag: SubjectTag): Subject | undefined {
  const source = useElement(scope, given);
  const address = fileOf(source);
  const file = address && useFile(scope, address);
  if (address && !file) return;
  if (file && file.kind === 'model') return modelSubject(scope, { file }, tag);
  if (file && file.kind === 'svg') return useVectorSubject(scope, { file }, tag);
  return imageSubject(scope, source, tag.values);
}

/** Finds and loads a tag's own subject. `undefined` while it loads. */
export function useSubject(scope: Scope, tag: SubjectTag): Subject | undefined {
  const { values } = tag;
  if (values.src) return sourceSubject(scope, values.src, tag);
  if (values.text) return useVectorSubject(scope, { text: values.text }, tag);
  if (values.path) return useVectorSubject(scope, { path: values.path }, tag);
  if (values.shape) return modelSubject(scope, { shape: values.shape }, tag);
  const child = (scope.layout.child = subjectChild(tag.element));
  if (!child) return emptySubject(scope, values);
  scope.own(['child', child], (signal) => watchChild(scope, child, signal));
  if (child.matches('svg')) return useVectorSubject(scope, { svg: child as SVGSVGElement }, tag);
  const image = (child.matches('picture') ? child.querySelector('img') : child) as HTMLImageElement | null;
  if (!image || (image.matches('img') && !image.currentSrc && !image.src))
    return { kind: 'none', picture: () => BLANK };
  return sourceSubject(scope, image, tag);
}
