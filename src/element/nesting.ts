// What a tag inside another means. docs/guides/stacking.md has the rules in words.
import { isSurface, type Definition } from '../stack/definition.js';

interface Nestable extends HTMLElement {
  readonly definition: Definition;
  readonly nestedTags: Nesting<this>;
  sharedValue(name: string): unknown;
}

export interface Nesting<Tag> {
  /** Those of its own family. */
  readonly children: Tag[];
  /** Those that add their effect to its picture, in document order. */
  readonly layers: Tag[];
  /** The one that it takes its subject from. One that fuses with it is among `layers` too. */
  readonly wrapped?: Tag;
  /** All of these: the tags that have no box of their own. */
  readonly parts: Set<Tag>;
  /** What it holds besides layers and scripts. */
  readonly content: Node[];
  /** It names no subject, and has no content but layers and scripts. */
  readonly empty: boolean;
}

/** The properties that decide how tags nest. */
export const SUBJECT_NAMES = ['src', 'text', 'path', 'shape'];

const namesSubject = (tag: Nestable): boolean => SUBJECT_NAMES.some((name) => tag.sharedValue(name));

/** Whether it is an effect on a subject of its own, and so one stack with a surface tag that wraps it. */
const fuses = (tag: Nestable): boolean => isSurface(tag.definition) || !!tag.sharedValue('subject');

/** A hidden tag is an input for others, and so no part of its parent. */
const isContent = (node: Node): boolean =>
  node.nodeType === Node.ELEMENT_NODE
    ? !(node as Element).matches('script,template,style,[hidden],[slot=poster]')
    : node.nodeType === Node.TEXT_NODE && !!node.nodeValue!.trim();

export function sortNested<Tag extends Nestable>(tag: Tag): Nesting<Tag> {
  const { definition } = tag;
  const nodes = [...tag.childNodes].filter(isContent) as Tag[];
  const tags = nodes.filter((node) => node.definition);
  const children = tags.filter((child) => definition.family && child.definition.family === definition.family);
  const empties = tags.filter((child) => child.nestedTags.empty && !children.includes(child));
  const surfaces = empties.filter((child) => isSurface(child.definition));
  const others = empties.filter((child) => child.definition.kind === 'background' || child.definition.joins?.(child));
  const named = namesSubject(tag);
  const takesOthers =
    definition.kind === 'background' ||
    (isSurface(definition) && (named || nodes.length > surfaces.length + others.length));
  const parts = new Set([...surfaces, ...(takesOthers ? others : [])]);
  const content = nodes.filter((node) => !parts.has(node));
  const [only] = content;
  const wrapped = isSurface(definition) && !named && content.length === 1 && only.definition ? only : undefined;
  const layers = tags.filter((child) => parts.has(child) || (child === wrapped && fuses(child)));
  for (const part of wrapped ? [wrapped] : children) parts.add(part);
  return { children, layers, wrapped, parts, content, empty: !named && !content.length };
}
