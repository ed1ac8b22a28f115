// The one place where motions meet their tag.
import { findById, lineage } from '../../core/lineage.js';
import { warnOnce } from '../../core/warn-once.js';
import { inputAreaOf } from '../../input/area.js';
import type { MotionContext } from '../../input/motions/driver-parts.js';
import { findAudio } from '../../input/sound/listener.js';
import type { AudioInput, AudioSource } from '../../input/sound/source.js';
import type { View } from '../../runtime/view.js';
import { HOST } from '../internals.js';
import type { Tag } from '../tag.js';

const INTERACTIVE = 'a[href],button,label,summary';

/**
 * The view of the picture that a tag is part of, once that has a box.
 * @internal
 */
export const viewOf = (tag: Tag): View | undefined => tag.root[HOST]?.view;

/** The element that `#id` names, or else the nearest of those `around` that matches the selector. */
function findTrigger(selector: string, around: Element[]): Element | undefined {
  const named = selector.startsWith('#') && findById(around[0], selector.slice(1));
  if (named) return named;
  if (CSS.supports(`selector(:is(${selector}))`)) return around.find((each) => each.matches(`:is(${selector})`));
}

/** The element that a tag's motions answer: the one named, or the nearest control around it, or its area's target. */
function triggerOf(tag: Tag): Element {
  const { root } = tag;
  const { target } = inputAreaOf(root);
  const selector = `${tag.sharedValue('trigger') || root.sharedValue('trigger') || ''}`.trim();
  const around = lineage(target === root ? tag : target);
  const named = selector && findTrigger(selector, around);
  if (named) return named;
  if (selector && tag.ownerDocument.readyState !== 'loading') {
    const expected = 'a selector for an ancestor, or #id';
    warnOnce(tag, `cannot find trigger="${selector.slice(0, 200)}": expected ${expected}. Using the default.`);
  }
  return around.find((element) => element.matches(INTERACTIVE)) ?? target;
}

/** The source that a tag names, or else the nearest tag of its picture around it, or else its clock. */
export function audioOf(element: Element): AudioSource | undefined {
  const tag = element as Tag;
  const input = tag.sharedValue('audio') as AudioInput | null | undefined;
  if (input) return findAudio(tag, input);
  return tag.root === tag ? tag.playback.clock?.audio() : audioOf(tag.parentElement!);
}

/** @internal */
export function motionContextOf(tag: Tag): MotionContext {
  return {
    tag,
    audio: () => audioOf(tag),
    box: () => inputAreaOf(tag.root).box,
    trigger: () => triggerOf(tag),
    css() {
      // A new plan keeps only the CSS probes that are read again, so the caller must run again after each sweep.
      void tag.css.sweeps.value;
      return tag.css;
    },
    isVisible: () => !!viewOf(tag)?.visible,
    wake: () => viewOf(tag)?.timeChanged(),
  };
}
