import type { LoadedFile } from '../../media/file.js';
import type { Css } from '../../params/param.js';
import type { Scope } from '../../core/scope.js';
import type { Subject, SubjectValues } from '../../stack/pick-subject.js';

export type VectorSource = { file: LoadedFile } | { svg: SVGSVGElement } | { text: string } | { path: string };

/** An SVG, a path or text as the subject. `undefined` while it, or the code for it, loads. */
export function vectorSubject(
  scope: Scope,
  source: VectorSource,
  values: SubjectValues,
  css: Css,
): Subject | undefined {
  // The text shows and can be read before anything is drawn, and without WebGL.
  if ('text' in source) scope.layout.text = source.text;
  return scope.use('vector code', () => import('./vector-subject.js'))?.artworkSubject(scope, source, values, css);
}
