// Turns an element towards the pointer. It is all CSS, so nothing is drawn.
import { lineage } from '../core/lineage.js';
import { pageTime } from '../time/page-clock.js';
import { springTowards, type Spring, type SpringState } from '../time/spring.js';
import type { InputArea } from './area.js';
import { pointerPlace } from './pointer-place.js';
import { pointerTrackerOf, type PointerTracker } from './pointer.js';

const SPRING: Spring = { duration: 0.7, bounce: 0.15 };
/** The same as a motion's timing. */
export const TILT_TIMING = `${SPRING.duration}s spring(${SPRING.bounce})`;
/** How far away the eye is, in the element's longer sides. */
const DISTANCE = 2.5;
const LEVEL: SpringState = { value: 0, velocity: 0 };

export interface TiltOptions {
  area(): InputArea;
  trigger(): Element;
  /** Degrees with the pointer at an edge. */
  angle(): number;
}

function takesTransforms(element: Element): boolean {
  const { display } = getComputedStyle(element);
  return display === 'inline' ? element.matches('img,video,canvas,svg') : !/^(contents|none)$/.test(display);
}

function onlyChild(element: Element): Element | undefined {
  const shown = [...element.children].filter((child) => child.getClientRects().length || child.firstElementChild);
  return shown.length === 1 ? shown[0] : undefined;
}

const isAsWideAs = (element: Element, box: HTMLElement): boolean =>
  Math.abs((element as HTMLElement).offsetWidth - box.offsetWidth) <= 1;

/**
 * The target itself, unless it is inline, which CSS cannot turn, or is wider than the one element that its picture lies
 * on. Then it is that element, or else the picture by itself.
 */
function elementToTurn({ box, target }: InputArea): Element {
  let element: Element | undefined = target;
  while (element && !takesTransforms(element)) element = onlyChild(element);
  if (!element) return box;
  const child = onlyChild(element);
  const wrapsLoosely = child && !isAsWideAs(element, box) && isAsWideAs(child, box) && takesTransforms(child);
  return wrapsLoosely ? child : element;
}

/** From an element's `transform-origin` to its middle, and its longer side, in CSS pixels. */
function measure(element: Element): { toMiddle: number[]; side: number } {
  const width = (element as HTMLElement).offsetWidth ?? element.clientWidth;
  const height = (element as HTMLElement).offsetHeight ?? element.clientHeight;
  const [x, y] = getComputedStyle(element).transformOrigin.split(' ').map(parseFloat);
  return { toMiddle: [width / 2 - x, height / 2 - y], side: Math.max(width, height, 1) };
}

/** A transform that is in force without being in any attribute or style sheet. */
function holdTransform(element: Element, composite: CompositeOperation): Animation {
  const animation = element.animate(null, { duration: 1, fill: 'both', composite });
  animation.pause();
  return animation;
}

const effectOf = (animation: Animation): KeyframeEffect => animation.effect as KeyframeEffect;

const setTransform = (animation: Animation, transform: string): void =>
  effectOf(animation).setKeyframes({ transform: [transform, transform] });

/** The element is tilted. `mirror` turns a picture that lies beside it. */
interface Turned extends ReturnType<typeof measure> {
  readonly element: Element;
  readonly animation: Animation;
  readonly mirror?: Animation;
}

export class Tilt {
  readonly #tracker: PointerTracker;
  /** Across and down, each from -1 to 1. */
  #lean = [LEVEL, LEVEL];
  #turned?: Turned;
  #engaged = false;
  #frame?: number;
  #lastTime = 0;

  /** It listens until the signal aborts, and then leaves no trace. */
  constructor(
    private readonly options: TiltOptions,
    signal: AbortSignal,
  ) {
    const { target } = options.area();
    this.#tracker = pointerTrackerOf(target);
    this.#tracker.watch(target, this.#pointerChanged, signal);
    signal.addEventListener('abort', () => {
      cancelAnimationFrame(this.#frame!);
      this.#release();
    });
  }

  readonly #pointerChanged = (): void => {
    if (this.#frame !== undefined) return;
    if (!this.#engaged && !(this.#tracker.isOver(this.options.trigger()) && this.options.angle())) return;
    this.#lastTime = pageTime();
    this.#frame = requestAnimationFrame(this.#step);
  };

  readonly #step = (): void => {
    const now = pageTime();
    const wanted = this.#wantedLean();
    this.#lean = this.#lean.map((state, axis) => springTowards(state, wanted[axis], now - this.#lastTime, SPRING));
    this.#lastTime = now;
    const settled = this.#lean.every(({ value, velocity }, axis) => value === wanted[axis] && velocity === 0);
    this.#frame = settled ? undefined : requestAnimationFrame(this.#step);
    if (settled && !this.#engaged) this.#release();
    else this.#show();
  };

  /**
   * The pointer's place in the element as it lies untilted. Otherwise an edge that turns away would lose the pointer,
   * come back, and flutter.
   */
  #wantedLean(): number[] {
    const pointer = this.#tracker.latest;
    const element = this.#turned?.element ?? elementToTurn(this.options.area());
    const effect = this.#turned && effectOf(this.#turned.animation);
    if (effect) effect.target = null;
    const place = pointer ? pointerPlace(element, pointer) : [-1, -1];
    if (effect) effect.target = element;
    const staysInside = this.#engaged && place.every((share) => share >= 0 && share <= 1);
    const { box, target } = this.options.area();
    const trigger = this.options.trigger();
    // The empty part of a loose wrapper does not count.
    const hovered = trigger === target && element !== box ? element : trigger;
    this.#engaged = !!pointer && (staysInside || this.#tracker.isOver(hovered));
    return place.map((share) => (this.#engaged ? Math.min(1, Math.max(-1, 2 * share - 1)) : 0));
  }

  #turn(): Turned {
    const area = this.options.area();
    const element = elementToTurn(area);
    const mirror = lineage(area.box).includes(element) ? undefined : holdTransform(area.box, 'replace');
    // Adding keeps the element's own transform.
    return { ...measure(element), element, animation: holdTransform(element, 'add'), mirror };
  }

  #show(): void {
    this.#turned ??= this.#turn();
    const { element, animation, mirror, toMiddle, side } = this.#turned;
    const [across, down] = this.#lean.map(({ value }) => value * this.options.angle());
    const [x, y] = toMiddle;
    const turn = `perspective(${DISTANCE * side}px) rotateX(${-down}deg) rotateY(${across}deg)`;
    setTransform(animation, `translate(${x}px, ${y}px) ${turn} translate(${-x}px, ${-y}px)`);
    if (mirror) setTransform(mirror, getComputedStyle(element).transform);
  }

  #release(): void {
    this.#turned?.animation.cancel();
    this.#turned?.mirror?.cancel();
    this.#turned = undefined;
  }
}
