// A tag that moves text comes last in its stack, so that every other effect moves with the letters.
import type { Scope } from '../core/scope.js';
import { combine, type Picture } from '../picture/picture.js';
import type { TextContent } from '../subjects/content.js';
import type { Subject, SubjectTag } from '../subjects/subject.js';
import type { MovingText } from '../subjects/text/moving-text.js';
import { textSubject, useBoxLettering } from '../subjects/text/text-subject.js';
import type { EffectNode } from './definition.js';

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
    const size = { ...scope.size, width: Math.round(given.width), height: Math.round(given.height) };
    const own = scope.child(['shaded text', slot], size);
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
