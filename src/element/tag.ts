import { ours } from '../dom/tree.js';
import type { View } from '../runtime/view.js';
import type { Definition, EffectNode } from '../stack/definition.js';
import type { Resolved, Tree } from '../stack/resolve.js';
import type { EffectElement } from './effect-element.js';
import { APPLY_CONTROLLER, CHECK_NESTING, HOST, NESTING, STATES, TO_NODE, TREE } from './internals.js';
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
    readonly [HOST]?: {
      readonly view: View;
      readonly box: HTMLElement;
      keepFollowing(signal: AbortSignal): void;
      giveUpBox(): void;
    };
    /** Present once it has had `apply-to`. */
    readonly [APPLY_CONTROLLER]?: { readonly copies: Tag[] };
    readonly [STATES]: TagStates;
    /** The tag and what is in it, as `resolve()` takes them. */
    readonly [TREE]: Tree<Node>;
    /** What that comes to. */
    readonly [NESTING]: Resolved<Node>;
    /** Has it, and the tags around it, work that out again. */
    nestingChanged(): void;
    /** Does that only if something that it goes by has changed, and says whether. */
    [CHECK_NESTING](): boolean;
    /** A shared attribute's value, unless the tag has taken that name for itself. */
    sharedValue(name: string): unknown;
    [TO_NODE](): EffectNode;
  };

export const isTag = (node?: Node | null): node is Tag => !!node && ours.tags.has(node);

/** The tags directly inside one that are part of its picture, and so have no box of their own. */
export function partsOf(tag: Tag): Tag[] {
  const { family, layers, wrapped } = tag[NESTING];
  return [...new Set([...family, ...layers, wrapped])].filter(isTag);
}

/** A tag and all that are part of its picture. */
export const withParts = (tag: Tag): Tag[] => [tag, ...partsOf(tag).flatMap(withParts)];
