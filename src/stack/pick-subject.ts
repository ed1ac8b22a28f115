import type { TraceOptions } from '../bake/trace.js';
import { identity } from '../core/identity.js';
import { useFile } from '../media/file.js';
import { fileOf } from '../media/pixels.js';
import type { Viewport } from '../gl/draw.js';
import type { ImageSource, RawImage } from '../params/map.js';
import type { Css, Values } from '../params/param.js';
import type { Frame, Scope } from '../core/scope.js';
import { emptySubject, pictureSubject } from '../subjects/image/flat-picture.js';
import type { SurfaceParams } from '../subjects/params.js';
import { modelSubject } from '../subjects/model/model-subject.js';
import type { Stack } from './stack.js';
import { vectorSubject } from '../subjects/vector/lazy.js';

export type SubjectValues = Values<SurfaceParams>;

/** How one drawing of a body differs from the plain one. */
export interface Shot {
  /** The tag's box in the viewport's pixels. It starts at the top left, and ends short of a grid's last cells. */
  width: number;
  height: number;
  /** Each pixel stands for a grid cell and takes the colour at its centre, with no anti-aliasing. */
  coarse: boolean;
  /** Only emitted light, for bloom: linear, weighted by coverage, with alpha 1 where the subject hides what is behind. */
  glow: boolean;
}

/** A subject under a stack of layers, ready to draw. */
export interface Body {
  /** Writes premultiplied sRGB to a transparent viewport. */
  draw(to: Viewport, frame: Frame, shot: Shot): void;
  /** It moves by itself. */
  readonly animated?: boolean;
}

export interface Subject {
  /** `none` leaves the box to the layers' maps; `vector` is an SVG, a path or text; `solid` is a shape or a model. */
  readonly kind: 'none' | 'picture' | 'vector' | 'solid';
  /** A `vector` subject's automatic trace map. `undefined` while it is baked. */
  traceMap?(options: TraceOptions): RawImage | undefined;
  /**
   * `finish` asks a flat body to run the finish stage too; otherwise a later pass does.
   * @internal
   */
  body(stack: Stack, values: SubjectValues, finish: boolean): Body | undefined;
}

const SUBJECT_CHILDREN = 'img,picture,svg,video,canvas';

/** The child that is the subject, when no attribute names one. */
export const subjectChild = (element: Element): Element | undefined =>
  [...element.children].find((child) => child.matches(SUBJECT_CHILDREN));

export const namesSubject = ({ src, text, path, shape }: SubjectValues): boolean => !!(src || text || path || shape);

/** Plans again when the child changes or loads another file. */
function watchChild({ invalidate }: Scope, child: Element, signal: AbortSignal): void {
  const observer = new MutationObserver(invalidate);
  observer.observe(child, { attributes: true, childList: true, characterData: true, subtree: true });
  for (const type of ['load', 'loadeddata']) child.addEventListener(type, invalidate, { capture: true, signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

function sourceSubject(scope: Scope, source: ImageSource, values: SubjectValues, css: Css): Subject | undefined {
  const address = fileOf(source);
  const file = address && useFile(scope, address);
  if (address && !file) return;
  if (file && file.kind === 'model') return modelSubject(scope, { file });
  if (file && file.kind === 'svg') return vectorSubject(scope, { file }, values, css);
  return pictureSubject(scope, source);
}

/** Finds and loads the subject. `undefined` while it loads. */
export function useSubject(scope: Scope, values: SubjectValues, css: Css): Subject | undefined {
  const { src, text, path, shape } = values;
  if (src) return sourceSubject(scope, src, values, css);
  if (text || path) return vectorSubject(scope, text ? { text } : { path }, values, css);
  if (shape) return modelSubject(scope, { shape });
  const child = (scope.layout.child = subjectChild(scope.element));
  if (!child) return emptySubject(scope);
  scope.use(`watch ${identity(child)} ${identity(scope.invalidate)}`, (signal) => watchChild(scope, child, signal));
  if (child.matches('svg')) return vectorSubject(scope, { svg: child as SVGSVGElement }, values, css);
  const image = (child.matches('picture') ? child.querySelector('img') : child) as HTMLImageElement | null;
  if (!image || (image.matches('img') && !image.currentSrc && !image.src))
    return { kind: 'none', body: () => ({ draw() {} }) };
  return sourceSubject(scope, image, values, css);
}
