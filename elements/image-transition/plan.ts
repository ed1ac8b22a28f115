// A lazy chunk: drawing the slides.
import {
  useDeclaredUniforms,
  usePass,
  withGetters,
  type EffectNode,
  type Frame,
  type Picture,
  type Scope,
  type Uniforms,
} from '../../src/index.js';
import { reserveUniformNames, useSourceFile } from '../../src/kit.js';
import type { params } from './params.js';
import { Playhead } from './playhead.js';
import type { PresetName } from './presets.js';
import { readTransition } from './read-transition.js';
import { useSlidePicture, type SlidePicture } from './slide-picture.js';
import { isMarkup, isStill, slidesOf, wrap } from './slides.js';
import { nearest, Stage, type Blend } from './stage.js';

type Node = EffectNode<typeof params>;

/** The longest that `setTimeout()` can wait, in milliseconds. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** What a tag keeps for the page from plan to plan. `failed` holds from an `error` until a new plan draws. */
const shows = new WeakMap<Element, { playhead: Playhead; failed: boolean }>();

function showOf(element: Element) {
  if (!shows.has(element)) {
    const show = { playhead: new Playhead(Stage.of(element)), failed: false };
    element.addEventListener('error', () => {
      show.failed = true;
    });
    shows.set(element, show);
  }
  return shows.get(element)!;
}

function useText(scope: Scope, { values }: Node): string | undefined {
  if (values.code.trim()) return values.code;
  if (values.shader.trim()) return useSourceFile(scope, values.shader.trim())?.text;
  const { preset } = values as { preset?: PresetName | null };
  return scope.use('transition presets', () => import('./preset-sources.js'))?.sources[preset ?? 'ripple'];
}

/** The pictures of a blend's slides, and of the stills on either side, for which the plan does not wait. */
function usePictures(scope: Scope, element: Element, slides: HTMLElement[], blend: Blend) {
  const pictures = new Map<number, SlidePicture | undefined>();
  function load(n: number): void {
    if (!pictures.has(n)) pictures.set(n, useSlidePicture(scope, element, Stage.of(element), slides[n]));
  }
  [blend.from, blend.to].forEach(load);
  const { loading, provisional } = scope;
  const beside = [1, -1].map((step) => wrap(nearest(blend) + step, slides.length));
  for (const n of beside) if (slides[n] && (isStill(slides[n]) || isMarkup(slides[n]))) load(n);
  Object.assign(scope, { loading, provisional });
  return pictures;
}

/** The uniforms of the prelude, and the function that sets them for a frame. */
function blendUniforms(): [Uniforms, (frame: Frame, from: SlidePicture, to: SlidePicture, share: number) => void] {
  const [progress, ratio, levels, fromPlace, toPlace] = [1, 1, 2, 4, 4].map((length) => new Float32Array(length));
  const pair: SlidePicture[] = [];
  const [se_from, se_to] = [0, 1].map((side) => ({ sample: () => pair[side].texture.sample() }));
  // Half a level sharper than a GPU would choose, which is nearer to how a browser scales an image.
  const levelOf = ({ texture: { pixels }, place }: SlidePicture, { width, height }: Frame): number =>
    Math.max(0, Math.log2(Math.min(pixels.width / (place[2] * width), pixels.height / (place[3] * height))) - 0.5);
  return [
    { progress, ratio, se_from, se_to, se_levels: levels, se_fromPlace: fromPlace, se_toPlace: toPlace },
    (frame, from, to, share) => {
      pair[0] = from;
      pair[1] = to;
      progress[0] = share;
      ratio[0] = frame.screenWidth / frame.screenHeight;
      levels[0] = levelOf(from, frame);
      levels[1] = levelOf(to, frame);
      fromPlace.set(from.place);
      toPlace.set(to.place);
    },
  ];
}

const keyOf = (blend: Blend): string => `${blend.from} ${blend.to} ${nearest(blend)}`;

export function plan(node: Node, scope: Scope): Picture | undefined {
  const { element, values } = node;
  const { exported } = scope.owner;
  const stage = Stage.of(element);
  const show = showOf(element);
  const slides = slidesOf(element);
  const playhead = exported
    ? scope.own(['playhead', element], () => Object.assign(new Playhead(), { origin: show.playhead.origin }))
    : show.playhead;
  // Only a frame knows its time, so the slides are those of the last one. If the next needs others, it asks again.
  const { index } = element as unknown as { index: number };
  const planned = playhead.blend ?? { from: index, to: index, share: 0 };
  const pictures = usePictures(scope, element, slides, planned);
  const text = useText(scope, node);
  if (text === undefined) return reserveUniformNames(node);
  const { fragment, declared, explain } = scope.use(['transition', text], () => readTransition(text));
  const [inputs, setInputs] = blendUniforms();
  const uniforms = { ...useDeclaredUniforms(scope, node, declared, {}), ...inputs };
  const pass = usePass(scope, { fragment, uniforms, explain });
  const alarm = scope.own(['alarm', element], () => ({ timer: 0, dispose: () => clearTimeout(alarm.timer) })) as {
    timer: number;
  };

  let asked = keyOf(planned);
  let wanted = planned;
  /** The last blend that this plan could draw. It holds that while a newer plan loads other slides. */
  let shown: Blend | undefined;
  const has = ({ from, to }: Blend): boolean => !!pictures.get(from) && !!pictures.get(to);
  scope.scheduled = true;
  scope.gates.push({
    ready(frame) {
      wanted = playhead.update(frame, values, slides.length);
      if (asked !== keyOf(wanted)) scope.invalidate();
      asked = keyOf(wanted);
      return has(wanted) || (!!shown && !exported);
    },
  });
  return withGetters(
    {
      periodic: true,
      draw(frame: Frame) {
        const current = has(wanted);
        if (!shown && !exported) show.failed = false;
        if (current) shown = wanted;
        setInputs(frame, pictures.get(shown!.from)!, pictures.get(shown!.to)!, shown!.share);
        pass(frame);
        if (exported) return;
        stage.show(shown!, current || !show.failed);
        clearTimeout(alarm.timer);
        if (!current) return;
        playhead.drawn();
        if (playhead.chasing) scope.redraw();
        else if (playhead.wait < Infinity)
          alarm.timer = window.setTimeout(scope.redraw, Math.min(LONGEST_WAIT, 1000 * playhead.wait + 1));
      },
    },
    { animated: () => playhead.sliding },
  );
}
