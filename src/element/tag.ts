import { ours } from '../dom/tree.js';
import type { View } from '../runtime/view.js';
import type { Definition, EffectNode } from '../stack/definition.js';
import type { Resolved, Tree } from '../stack/resolve.js';
import type { EffectElement } from './effect-element.js';
import type { TagStates } from './tag-states.js';
import type { TimedElement } from './timed-element.js';

/** An effect tag as the library's own code sees it. It may come from another copy of the library. */
export type Tag = TimedElement &
  EffectElement & {
    readonly definition: Definition;
    /** The outermost tag of this one's picture. */
    readonly root: Tag;
    /** It has taken in which tag that is. */
    readonly knowsRoot: boolean;
    /** Present once the tag has been outermost. */
    readonly boxController?: {
      readonly view: View;
      readonly box: HTMLElement;
      keepFollowing(signal: AbortSignal): void;
      giveUpBox(): void;
    };
    /** Present once it has had `apply-to`. */
    readonly applyController?: { readonly copies: Tag[] };
    readonly tagStates: TagStates;
    /** The tag and what is in it, as `resolve()` takes them. */
    readonly nestingTree: Tree<Node>;
    /** What that comes to. */
    readonly nesting: Resolved<Node>;
    /** Has it, and the tags around it, work that out again. */
    nestingChanged(): void;
    /** Does that only if something that it goes by has changed, and says whether. */
    checkNesting(): boolean;
    /** A shared attribute's value, unless the tag has taken that name for itself. */
    sharedValue(name: string): unknown;
    toNode(): EffectNode;
  };

export const isTag = (node?: Node | null): node is Tag => !!node && ours.tags.has(node);

/** The tags directly inside one that are part of its picture, and so have no box of their own. */
export const partsOf = ({ nesting: { family, layers, wrapped } }: Tag): Tag[] =>
  [...new Set([...family, ...layers, wrapped])].filter(isTag);

/** A tag and all that are part of its picture. */
export const withParts = (tag: Tag): Tag[] => [tag, ...partsOf(tag).flatMap(withParts)];
