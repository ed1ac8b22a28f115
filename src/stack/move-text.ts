// A tag that moves text comes last in its stack, so that every other effect moves with the letters.
import { Scope } from '../core/scope.js';
import { combine, type Picture } from '../picture/picture.js';
import type { TextContent } from '../subjects/content.js';
import type { Subject, SubjectTag } from '../subjects/subject.js';
import type { Lettering } from '../subjects/text/lettering.js';
import type { MovingText } from '../subjects/text/moving-text.js';
import { textSubject, useBoxLettering } from '../subjects/text/text-subject.js';
import type { EffectNode } from './definition.js';

/** A scope of the lettering's size, with state of its own, that lasts as long as the plan. */
function scopeFor(scope: Scope, { width, height }: Lettering, slot: string): Scope {
  const { element, fileSettings, invalidate, redraw, exported, users } = scope.owner;
  const owner = scope.own(['shaded text', slot], () => ({
    element,
    fileSettings,
    invalidate,
    redraw,
    exported,
    users,
  }));
  const size = { width: Math.round(width), height: Math.round(height), pixelRatio: scope.size.pixelRatio };
  return new Scope(owner, size, scope);
}

/** `planOthers` puts the stack's other effects on a subject. It is missing if there are none. */
export function planMovingText(
  scope: Scope,
  mover: EffectNode,
  content: TextContent,
  document: Document,
  tag: SubjectTag,
  planOthers?: (scope: Scope, subject: Subject) => Picture | undefined,
): Picture | undefined {
  const lettering = useBoxLettering(scope, content, document, tag.values);
  if (!lettering) return;

  const shade: MovingText['shade'] = (given, slot) => {
    const own = scopeFor(scope, given, slot);
    const subject = textSubject(own, { kind: 'text', lettering: given, inPlace: true }, document, tag);
    const picture = subject && planOthers!(own, subject);
    scope.loading ||= own.loading;
    scope.provisional ||= own.provisional;
    scope.live ||= own.live;
    scope.gates.push(...own.gates);
    scope.files.push(...own.files);
    if (!picture) return;
    return {
      scope: own,
      picture: combine([picture], {
        draw(frame) {
          for (const step of own.steps) step(frame);
          picture.draw(frame);
        },
      }),
    };
  };
  const text = { lettering, setting: content.setting, document, shade: planOthers && shade };
  return mover.definition.moveText!(mover, scope, text);
}
