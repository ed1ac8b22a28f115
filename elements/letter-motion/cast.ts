// One text, ready to move: its units, and the pictures that their colours come from.
import type { ImageSource, Picture, Scope } from '../../src/index.js';
import { moveRun, scaleLettering, unitsOf, usePixels, useOffscreen } from '../../src/kit.js';
import { blankFrame, copyFrame, sizeFrame, typeOf, withinBleed } from '../../src/kit.js';
import type { Edges, InnerTag, Lettering, MovingText, Run, Units } from '../../src/kit.js';
import type { Source } from './cut.js';
import type { Settings } from './timing.js';

export interface Cast extends Units {
  readonly lettering: Lettering;
  /** Those of the lettering and of the tags inside it, in reading order. */
  readonly runs: Run[];
  readonly sources: Source[];
  /** The lettering under the stack's other effects, if it has any. */
  readonly shaded?: Picture;
}

/** How far the picture of a tag on some of the words is taken to reach past them, in ems. */
const INNER_REACH = 0.5;

function useShaded(text: MovingText, lettering: Lettering, slot: string, covers: Source['covers']) {
  const shaded = lettering.runs.length ? text.shade?.(lettering, slot) : undefined;
  if (!shaded) return;
  const { picture, scope } = shaded;
  const { width, height, pixelRatio } = scope.size;
  const offscreen = useOffscreen(scope, picture);
  const sized = blankFrame();
  const source: Source = {
    covers,
    reach: (picture.bleed ?? 0) * pixelRatio,
    texture: offscreen.target,
    box: offscreen.box,
    place: [0, 0, width, height],
    update(frame) {
      sizeFrame(copyFrame(sized, frame), width, height, pixelRatio);
      return offscreen.update(sized);
    },
  };
  return { picture, source };
}

/** The runs of a tag inside the text, and its picture. */
function useInnerTag(scope: Scope, tag: InnerTag, { scale }: Lettering) {
  const drawn = usePixels(scope, tag.element as ImageSource, 'picture')?.drawn;
  const shown = tag.read();
  if (!drawn || !shown) return;
  const factor = scale / shown.lettering.scale;
  const { runs, width, height, em } = scaleLettering(shown.lettering, factor);
  const x = shown.x * factor;
  const y = shown.y * factor;
  const picture = { texture: drawn.raw(), box: drawn.box, place: [x, y, width, height], reach: INNER_REACH * em };
  return { after: tag.after, runs: runs.map((run) => moveRun(run, x, y)), picture };
}

/** `slot` tells the casts of one plan apart. */
export function useCast(
  scope: Scope,
  text: MovingText,
  given: Lettering,
  slot: string,
  { by, pattern }: Settings,
  tags: readonly InnerTag[] = [],
): Cast {
  const lettering = { ...given, by };
  const inner = tags.flatMap((tag) => useInnerTag(scope, tag, lettering) ?? []);
  const runs: Run[] = [...lettering.runs];
  for (const { after, runs: added } of [...inner].reverse()) runs.splice(after, 0, ...added);
  const innerRuns = new Set(inner.flatMap((each) => each.runs));
  const shaded = useShaded(text, lettering, slot, (n) => !innerRuns.has(runs[n]));
  const sources = inner.map((each): Source => ({
    ...each.picture,
    covers: (n) => each.runs.includes(runs[n]),
    update: () => true,
  }));
  if (shaded) sources.push(shaded.source);
  const units = unitsOf({ runs, vertical: lettering.vertical }, by, text.document, pattern === 'scramble');
  return { ...units, lettering, runs, sources, shaded: shaded && withinBleed(shaded.picture) };
}

/** A whole picture moves by ems of this share of its subject's unit. */
const WHOLE_EM = 0.25;

/** A picture that is no text, as one unit with no glyphs. `unit` is its subject's, in CSS pixels. */
export function useWholeCast(scope: Scope, picture: Picture, unit: number): Cast {
  const { width, height, pixelRatio } = scope.size;
  const em = WHOLE_EM * unit * pixelRatio;
  const room: Edges = [0, 0, width, height];
  const run = { text: '', type: typeOf({ fontSize: `${em}px` }, 1), rtl: false, opacity: 1, x: 0, y: height };
  const { target, box, update } = useOffscreen(scope, picture);
  const reach = (picture.bleed ?? 0) * pixelRatio;
  return {
    lettering: { width, height, scale: pixelRatio, em, runs: [], lines: [], vertical: false },
    runs: [],
    vertical: false,
    pieces: [{ run, origin: 0, room, ink: room, line: 0, unit: 0 }],
    units: [{ text: '', room, line: 0, em }],
    sources: [{ covers: () => true, reach, texture: target, box, place: room, update }],
    shaded: picture,
  };
}
