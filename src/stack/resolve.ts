// What tags inside each other mean. docs/guides/stacking.md and wrapping.md give the same rules in words.

/** All about a tag that decides how it nests. */
export interface TagFacts {
  /** A tag with no kind is a standalone effect: a picture in its own right. */
  readonly kind?: 'background' | 'material' | 'filter';
  /** Nested tags of one family draw as one picture, as rings inside a ring do. */
  readonly family?: string;
  /** It is a background or a standalone effect whose present values make it work on a subject, as a filter does. */
  readonly joins?: boolean;
  /** The first attribute that names a subject. */
  readonly named?: 'src' | 'text' | 'path' | 'shape';
  /** The part of its content that it has been told to take. */
  readonly subject?: string;
  /** It works on other elements, and so is nothing to the tag round it. */
  readonly applies?: boolean;
  /** It has a map that makes a picture by itself. */
  readonly drawsAlone?: boolean;
}

/** A tag, or a piece of content. Scripts, blank text and hidden elements are left out. */
export interface Tree<Node> {
  /** Whatever the caller knows it by. */
  readonly node: Node;
  readonly tag?: TagFacts;
  /** It is an image, a video, a canvas or an SVG. */
  readonly media?: boolean;
  readonly children?: readonly Tree<Node>[];
}

/**
 * Where a picture starts from:
 * - `own`: the tag draws it itself;
 * - `named`: a file, a path or a shape;
 * - `tag`: the picture of the one tag that it wraps;
 * - `text`: the words of the `text` attribute;
 * - `media` and `content`: a media child, or the text or box of what it wraps;
 * - `none`: the layers fill an empty box;
 * - `stand-in`: the tag's built-in example.
 */
export type SubjectSource = 'own' | 'named' | 'tag' | 'text' | 'media' | 'content' | 'none' | 'stand-in';

export interface Resolved<Node> {
  readonly source: SubjectSource;
  /** The tag that gives the subject: this one, or the innermost of the nested tags that make one stack with it. */
  readonly holder: Node;
  /** For `media` and `content`: the holder's nodes that are the subject. */
  readonly subject: Node[];
  /** For `content`: the part of it that a tag has asked for. */
  readonly part?: string;
  /** The tags of its own family. */
  readonly family: Node[];
  /** The tags that add their effect to its picture, in document order. */
  readonly layers: Node[];
  /** The one tag that it takes its subject from. If that is an effect on a subject, it is among `layers` too. */
  readonly wrapped?: Node;
  /** Its children that are no part of its picture, and show on top of it. */
  readonly onTop: Node[];
}

interface Children<Node> {
  family: Tree<Node>[];
  layers: Tree<Node>[];
  wrapped?: Tree<Node>;
  /** All but the layers that are empty. */
  content: Tree<Node>[];
}

export const isSurface = ({ kind }: Pick<TagFacts, 'kind'>): boolean => kind === 'material' || kind === 'filter';

const isEmptyTag = <Node>(tree: Tree<Node>): boolean =>
  !!tree.tag && !tree.tag.named && !sortChildren(tree).content.length;

function sortChildren<Node>({ tag = {}, children: all = [] }: Tree<Node>): Children<Node> {
  const children = all.filter((child) => !child.tag?.applies);
  const family = children.filter((child) => tag.family && child.tag?.family === tag.family);
  const empties = children.filter((child) => isEmptyTag(child) && !family.includes(child));
  const surfaces = empties.filter((child) => isSurface(child.tag!));
  const painters = empties.filter((child) => child.tag!.kind === 'background' || child.tag!.joins);
  // A background that is alone in a surface tag is its subject. It is a layer only where there is another.
  const hasSubject = !!tag.named || children.length > surfaces.length + painters.length;
  const takesPainters = tag.kind === 'background' || (isSurface(tag) && hasSubject);
  const emptyLayers = new Set([...surfaces, ...(takesPainters ? painters : [])]);
  const content = children.filter((child) => !emptyLayers.has(child));
  // A background that fills text also fills that of an effect inside it.
  const takesTags = isSurface(tag) || (tag.subject === 'text' && isSurface(content[0]?.tag ?? {}));
  // A whole element is captured as it shows, with the tags in it.
  const wraps = takesTags && !tag.named && tag.subject !== 'element' && content.length === 1 && content[0].tag;
  const wrapped = wraps ? content[0] : undefined;
  const fused = wrapped && (isSurface(wrapped.tag!) || wrapped.tag!.subject) ? wrapped : undefined;
  return { family, layers: children.filter((child) => emptyLayers.has(child) || child === fused), wrapped, content };
}

function holderOf<Node>(tree: Tree<Node>): Tree<Node> {
  const { wrapped, layers } = sortChildren(tree);
  return wrapped && layers.includes(wrapped) ? holderOf(wrapped) : tree;
}

const drawsAlone = <Node>(tree: Tree<Node>): boolean =>
  !!tree.tag!.drawsAlone || sortChildren(tree).layers.some(drawsAlone);

function sourceOf<Node>(root: Tree<Node>, holder: Tree<Node>, part?: string): SubjectSource {
  const tag = root.tag!;
  const { named } = holder.tag!;
  const { content, wrapped } = sortChildren(holder);
  const isEffect = isSurface(tag) || tag.joins;
  if (!isEffect && !(part && content.length)) return 'own';
  if (named) return named === 'text' ? 'text' : 'named';
  if (wrapped) return 'tag';
  if (part && content.length) return 'content';
  if (content.some((child) => child.media)) return 'media';
  if (drawsAlone(root)) return 'none';
  if (content.length) return 'content';
  return isSurface(holder.tag!) ? 'stand-in' : 'none';
}

/** Works out a tag's subject, its layers and what lies on top. */
export function resolve<Node>(tree: Tree<Node>): Resolved<Node> {
  const { family, layers, wrapped, content } = sortChildren(tree);
  const holder = holderOf(tree);
  const asked = holder.tag!.subject ?? tree.tag!.subject;
  // Glass over the page is drawn on the box.
  const part = asked === 'backdrop' ? 'box' : asked;
  const source = sourceOf(tree, holder, part);
  const held = sortChildren(holder).content;
  const media = held.filter((child) => child.media).slice(0, 1);
  const subject = new Set(source === 'media' ? media : source === 'content' ? held : []);
  const onTop = content.filter((child) => child !== wrapped && !family.includes(child) && !subject.has(child));
  const nodesOf = (trees: Iterable<Tree<Node>>): Node[] => Array.from(trees, ({ node }) => node);
  return {
    source,
    holder: holder.node,
    subject: nodesOf(subject),
    part,
    family: nodesOf(family),
    layers: nodesOf(layers),
    wrapped: wrapped?.node,
    onTop: nodesOf(onTop),
  };
}
