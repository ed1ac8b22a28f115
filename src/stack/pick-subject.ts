import type { Content } from '../core/layout.js';
import type { Scope } from '../core/scope.js';
import { useElement } from '../media/by-id.js';
import { useFile } from '../media/file.js';
import { fileOf, useDecoders } from '../media/pixels.js';
import { isSheet } from '../media/subject-pixels.js';
import type { ImageSource } from '../params/map.js';
import type { Preset } from '../params/param.js';
import { drawsAlone, type Tag } from '../subjects/child-content.js';
import { extruded, modelSubject, useModelFileCode } from '../subjects/model/model-subject.js';
import { surfaceParams } from '../subjects/params.js';
import { blankSubject, type Subject, type SubjectTag } from '../subjects/subject.js';
import { useVectorCode, useVectorSubject } from '../subjects/vector/lazy.js';
import type { EffectNode } from './definition.js';
import { optionsOf } from './layer-options.js';

export const useImageCode = (scope: Scope) =>
  scope.use('image code', () => import('../subjects/image/image-subject.js'));

const useContentCode = (scope: Scope) => scope.use('content code', () => import('../subjects/child-subject.js'));

/** The values that stand in for a subject; `undefined` when there is a subject, or while they load. */
export function useStandIn(scope: Scope, holder: EffectNode): Preset | undefined {
  const options = optionsOf(holder);
  const { src, path, shape } = holder.valuesOf(surfaceParams);
  if (!options || holder.wrapped || src || path || shape || scope.layout.content || drawsAlone(scope.element as Tag))
    return;
  const { standIn = () => ({ shape: 'sphere' }) } = options;
  const preset = holder.values.preset as string | null;
  return scope.use(['stand-in', options, preset], async () => standIn(preset));
}

/** Plans again when the child changes or loads another file. */
function watchChild({ invalidate }: Scope, child: Element, signal: AbortSignal): void {
  const observer = new MutationObserver(invalidate);
  observer.observe(child, { attributes: true, childList: true, characterData: true, subtree: true });
  for (const type of ['load', 'error', 'loadeddata'])
    child.addEventListener(type, invalidate, { capture: true, signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Asks for the code that a file's name suggests, so that it travels beside the file. The content decides later. */
function useLikelyCode(scope: Scope, address: string | Blob | HTMLImageElement, tag: SubjectTag): void {
  const url = typeof address === 'string' ? address : ((address as HTMLImageElement).currentSrc ?? '');
  const [, type] = /(?:^data:image\/|\.)(svg|glb|gltf|vrm)(?:[?#+]|$)/.exec(url.slice(0, 2000).toLowerCase()) ?? [];
  if (type === 'svg') useVectorCode(scope);
  else if (type) useModelFileCode(scope, tag);
  else useImageCode(scope);
  // A model's textures need them too.
  if (type !== 'svg') useDecoders(scope);
}

function sourceSubject(scope: Scope, given: ImageSource, tag: SubjectTag): Subject | undefined {
  const source = useElement(scope, given);
  const address = fileOf(source);
  if (address) useLikelyCode(scope, address, tag);
  const file = address && useFile(scope, address);
  if (address && !file) return;
  if (file && file.kind === 'model') return modelSubject(scope, { file }, tag);
  if (file && file.kind === 'svg' && !isSheet(tag.values)) return useVectorSubject(scope, { file }, tag);
  return useImageCode(scope)?.imageSubject(scope, source, tag.values);
}

function mediaSubject(scope: Scope, content: Content, given: SubjectTag): Subject | undefined {
  const child = content.child!;
  scope.own(['child', child], (signal) => watchChild(scope, child, signal));
  const media = (child.matches('picture') ? child.querySelector('img') : child) as HTMLImageElement | null;
  const image = media?.matches('img');
  if (!media || (image && !(media.currentSrc || media.src || media.srcset))) return blankSubject(scope.size);
  // The file is asked for while this code is still on its way.
  const tag = useContentCode(scope)?.useMediaChild(scope, content, media, given) ?? given;
  if (media.matches('svg')) return useVectorSubject(scope, { svg: child as SVGSVGElement }, tag);
  if (!image || media.complete) return sourceSubject(scope, media, tag);
  useImageCode(scope);
  // The browser picks the file, and says when a lazy one is wanted. That may be never, so nothing waits for it.
  scope.loading ||= media.loading !== 'lazy';
}

function flatOrSolid(scope: Scope, tag: SubjectTag): Subject | undefined {
  const { values } = tag;
  const { content } = scope.layout;
  if (content?.kind === 'media') return mediaSubject(scope, content, tag);
  if (content) return useContentCode(scope)?.contentSubject(scope, content, tag);
  if (values.src) return sourceSubject(scope, values.src, tag);
  if (values.text) return useContentCode(scope)?.standInText(scope, values.text, tag);
  if (values.path) return useVectorSubject(scope, { path: values.path }, tag);
  if (values.shape) return modelSubject(scope, { shape: values.shape }, tag);
  return useImageCode(scope)?.emptySubject(scope, values);
}

/** Finds and loads a tag's own subject. `undefined` while it loads. */
export const useSubject = (scope: Scope, tag: SubjectTag): Subject | undefined =>
  extruded(scope, flatOrSolid(scope, tag), tag);
