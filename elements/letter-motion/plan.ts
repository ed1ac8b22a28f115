import { combine, withGetters, type EffectNode, type Frame, type Picture } from '../../src/index.js';
import type { Redraw, Scope } from '../../src/index.js';
import { easeOf, Gone, unionOf, type MovingText } from '../../src/kit.js';
import { useCast, useWholeCast } from './cast.js';
import type { params } from './params.js';
import { PATTERNS } from './patterns.js';
import { usePlay, type Play } from './play.js';
import { activityOf, plays } from './reveal.js';
import type { Staging } from './sheet.js';
import { useWords, wordsOf } from './words.js';

type Node = EffectNode<typeof params>;

function stagingOf(node: Node, scope: Scope, document: Document): Staging {
  const settings = node.values;
  const pattern = PATTERNS[settings.pattern];
  const leaves = scope.derive(() => Gone.of(node.element)?.leaving);
  const look = {
    pattern,
    distance: settings.distance,
    softness: settings.softness ?? pattern.softness ?? 0,
    dim: leaves ? 0 : settings.dim,
    ease: easeOf(settings.easing ?? pattern.easing),
  };
  return { settings, look, duration: settings.duration ?? pattern.duration, document };
}

function pictureOf({ element, values }: Node, scope: Scope, play: Play): Picture {
  const { width, height, pixelRatio } = scope.size;
  const [left, top, right, bottom] = unionOf(play.reach);
  const overhang = Math.max(0, -left, -top, right - width, bottom - height) / pixelRatio;
  const own = withGetters(
    { periodic: true },
    {
      animated: () => play.pending() || activityOf(values, element, play.end()).animated,
      until: () => (play.pending() ? undefined : activityOf(values, element, play.end()).until),
    },
  );
  if (!scope.owner.exported && !scope.owner.users) plays.set(element, play);
  scope.steps.push(play.step);
  return combine([own, ...play.casts.flatMap(({ shaded }) => shaded ?? [])], {
    bleed: Math.ceil(overhang),
    sharp: true,
    draw: (frame: Frame) => play.draw(frame),
  });
}

export function moveText(node: Node, scope: Scope, text: MovingText): Picture | undefined {
  const { element, values } = node;
  const staging = stagingOf(node, scope, text.document);
  const words = wordsOf(element, text, values.words);
  if (words.length) return pictureOf(node, scope, useWords(scope, element, text, words, staging));
  const cast = useCast(scope, text, text.lettering, 'own', values, text.setting?.tags);
  return pictureOf(node, scope, usePlay(scope, element, text, cast, staging));
}

/** Any other subject than text moves as one unit. */
export const redraw =
  (node: Node, scope: Scope): Redraw =>
  (picture, subject) => {
    const document = node.element.ownerDocument;
    const whole = useWholeCast(scope, picture, subject.unit);
    const cast = node.source === 'none' ? { ...whole, pieces: [], units: [] } : whole;
    const staging = stagingOf(node, scope, document);
    return pictureOf(node, scope, usePlay(scope, node.element, { lettering: cast.lettering, document }, cast, staging));
  };
