// A lazy chunk: the page's own text, boxes and media as subjects.
import type { Content } from '../core/layout.js';
import type { Scope } from '../core/scope.js';
import { boxSubject } from './box/box-subject.js';
import { paintedBox, readBox, type BoxReading } from './box/read-box.js';
import type { Subject, SubjectTag } from './subject.js';
import { textSubject } from './text/text-subject.js';
import { plainReading, readText, type TextReading } from './text/read-text.js';
import { useReading } from './child/follow-page.js';
import { overlayOf } from './child/overlay.js';

export { useMediaChild } from './child/media-child.js';

function readContent(root: HTMLElement, content: Content): BoxReading | TextReading {
  const box = content.kind !== 'text' && paintedBox(root, content);
  // A tag that the page has made a block has a box of its own, padding and all.
  const unpainted = getComputedStyle(root).display === 'inline' && content.child;
  if (box || content.kind === 'box') return readBox(root, box || unpainted || root);
  return readText(root, content);
}

/** A tag that has just left the page may be planned once more. It has no styles to read, and waits until it is back. */
function hasLeft(scope: Scope): boolean {
  const left = !scope.element.isConnected && !scope.owner.exported;
  scope.loading ||= left;
  return left;
}

/** The `text` of a tag's stand-in, which is no part of the page. */
export function standInText(scope: Scope, text: string, tag: SubjectTag): Subject | undefined {
  if (hasLeft(scope)) return;
  tag.css.color('currentColor');
  return textSubject(scope, plainReading(text, tag.element), tag);
}

/** `undefined` while fonts load. */
export function contentSubject(scope: Scope, content: Content, tag: SubjectTag): Subject | undefined {
  if (hasLeft(scope)) return;
  // Reading the colour has the plan follow it, through themes and the transitions of elements further up.
  tag.css.color('currentColor');
  const reading = useReading(scope, () => readContent(scope.element, content));
  scope.layout.cover = overlayOf(scope.element).cover(content, reading.covering);
  return 'lettering' in reading ? textSubject(scope, reading, tag) : boxSubject(scope, reading, content, tag);
}
