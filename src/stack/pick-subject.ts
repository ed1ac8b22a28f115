import type { Scope } from '../core/scope.js';
import { useElement } from '../media/by-id.js';
import { useFile } from '../media/file.js';
import { fileOf, urlOf, useDecoders } from '../media/pixels.js';
import { isSheet } from '../media/subject-pixels.js';
import type { ImageSource } from '../params/map.js';
import type { Preset } from '../params/param.js';
import type { MeasuredContent, MediaContent, TextContent } from '../subjects/content.js';
import { extruded, modelSubject, useModelFileCode } from '../subjects/model/model-subject.js';
import { blankSubject, type Placing, type Subject, type SubjectTag } from '../subjects/subject.js';
import type { VectorSource } from '../subjects/vector/vector-subject.js';
import type { EffectNode, Page } from './definition.js';
import { optionsOf } from './layer-options.js';
import { imageChunk, textChunk } from './subject-chunks.js';

/** The values of a tag's built-in example. `undefined` while they load. */
export function useStandIn(scope: Scope, holder: EffectNode): Preset | undefined {
  const options = optionsOf(holder)!;
  const { standIn = () => ({ shape: 'sphere' }) } = options;
  const preset = holder.values.preset as string | null;
  scope.layout.standIn = true;
  return scope.use(['stand-in', options, preset], async () => standIn(preset));
}

/** The SVG parser and all that works on its trees are a chunk of their own. */
const useSvgCode = (scope: Scope) => scope.use('svg subject', () => import('../subjects/vector/vector-subject.js'));

const useVectorSubject = (scope: Scope, source: VectorSource, tag: SubjectTag): Subject | undefined =>
  useSvgCode(scope)?.vectorSubject(scope, source, tag);

/** Asks for the decoder that a file's name suggests, so that it travels beside the file. The content decides later. */
function useLikelyDecoder(scope: Scope, address: NonNullable<ReturnType<typeof fileOf>>, tag: SubjectTag): void {
  const url = urlOf(address).slice(0, 2000).toLowerCase();
  const [, type] = /(?:^data:image\/|\.)(svg|glb|gltf|vrm)(?:[?#+]|$)/.exec(url) ?? [];
  if (type === 'svg') useSvgCode(scope);
  else if (type) useModelFileCode(scope, tag);
  else imageChunk.use(scope);
  // A model's textures need them too.
  if (type !== 'svg') useDecoders(scope);
}

function sourceSubject(scope: Scope, given: ImageSource, tag: SubjectTag): Subject | undefined {
  const source = useElement(scope, given);
  const address = fileOf(source);
  if (address) useLikelyDecoder(scope, address, tag);
  const file = address && useFile(scope, address);
  if (address && !file) return;
  if (file && file.kind === 'model') return modelSubject(scope, { file }, tag);
  if (file && file.kind === 'svg' && !isSheet(tag.values)) return useVectorSubject(scope, { file }, tag);
  return imageChunk.use(scope)?.imageSubject(scope, source, tag.values);
}

/** The tag with what the page's CSS says about its subject. Its other values stay live. */
function withPlacing(tag: SubjectTag, placing: Placing & { inset?: number }): SubjectTag {
  return { ...tag, values: Object.create(tag.values, Object.getOwnPropertyDescriptors(placing)) };
}

function mediaSubject(scope: Scope, media: MediaContent, given: SubjectTag): Subject | undefined {
  const { state, source, svg, placing } = media;
  const fitted = !placing.placed || given.isSet('fit') || given.isSet('inset');
  const tag = withPlacing(given, fitted ? { ...placing, placed: undefined } : { ...placing, inset: 0 });
  if (state === 'empty') return blankSubject(scope.size);
  if (svg) return useVectorSubject(scope, { svg }, tag);
  if (state === 'ready') return sourceSubject(scope, source!, tag);
  useDecoders(scope);
  // The browser picks the file, and says when a lazy one is wanted. That may be never, so nothing waits for it.
  scope.loading ||= state === 'loading';
}

function contentSubject(scope: Scope, content: MeasuredContent, page: Page, tag: SubjectTag): Subject | undefined {
  if (content.kind === 'media') return mediaSubject(scope, content, tag);
  if (content.kind === 'element') return imageChunk.use(scope)?.elementSubject(scope, content, tag.values);
  if (content.kind === 'box') return textChunk.use(scope)?.boxSubject(scope, content, tag);
  return textChunk.use(scope)?.textSubject(scope, content, page.document, tag);
}

/** The text that is a tag's subject, if some is. */
export function textOf(scope: Scope, page: Page, { values }: SubjectTag): TextContent | undefined {
  if (page.content) return page.content.kind === 'text' ? page.content : undefined;
  return values.text && !values.src
    ? textChunk.use(scope)?.plainText(values.text, page.textStyle(), page.document)
    : undefined;
}

function flatOrSolid(scope: Scope, page: Page, tag: SubjectTag): Subject | undefined {
  const { values } = tag;
  const content = textOf(scope, page, tag) ?? page.content;
  if (scope.loading) return;
  if (content) return contentSubject(scope, content, page, tag);
  if (values.src) return sourceSubject(scope, values.src, tag);
  if (values.path) return useVectorSubject(scope, { path: values.path }, tag);
  if (values.shape) return modelSubject(scope, { shape: values.shape }, tag);
  return imageChunk.use(scope)?.emptySubject(scope, values);
}

/** The tag with the corners and the `image-rendering` of its own box. */
export const inOwnBox = (tag: SubjectTag, page: Page, bleeds: boolean): SubjectTag =>
  withPlacing(tag, { radii: page.radii, crisp: page.crisp(), bleeds });

/** Finds and loads a tag's own subject. `undefined` while it loads. */
export const useSubject = (scope: Scope, page: Page, tag: SubjectTag): Subject | undefined =>
  extruded(scope, flatOrSolid(scope, page, tag), tag);
