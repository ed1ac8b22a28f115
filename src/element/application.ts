// A tag with `apply-to` draws nothing itself. For each element that matches, a hidden copy of it does.
import { oncePerPage } from '../core/once-per-page.js';
import type { Mount } from '../dom/mount.js';
import type { Target } from '../dom/target.js';
import { mediaOf } from '../dom/tree.js';
import type { Resolved } from '../stack/resolve.js';

/** What makes a tag such a copy. */
export interface Application {
  /** It stands in for the copy as content, as trigger and as the place where CSS is read. */
  readonly element: HTMLElement;
  readonly mount: Mount;
  /** The copy has ended or failed, or with no `type` has changed its state. */
  report(type?: string, error?: Error): void;
}

export const applications = oncePerPage('applications', () => new WeakMap<Node, Application>());

/** What a copy takes of its element. A picture that does not start from the content lies in its box, behind that. */
export function appliedTargetOf({ source, part }: Resolved<Node>, element: HTMLElement): Target {
  if (source === 'media') return { element, kind: 'media', child: mediaOf(element), inPlace: true };
  return { element, kind: source === 'content' ? ((part as Target['kind']) ?? 'auto') : 'area', inPlace: true };
}
