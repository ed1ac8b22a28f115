import type { View } from '../runtime/view.js';
import type { Definition, EffectNode } from '../stack/definition.js';
import type { EffectElement } from './effect-element.js';
import type { Nesting } from './nesting.js';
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
    readonly boxController?: { readonly view: View; readonly box: HTMLElement };
    /** What the tags inside it are to it. */
    readonly nestedTags: Nesting<Tag>;
    /** Has it, and the tags around it, work that out again. */
    nestingChanged(): void;
    /** A shared attribute's value, unless the tag has taken that name for itself. */
    sharedValue(name: string): unknown;
    snapshot(): EffectNode;
  };
