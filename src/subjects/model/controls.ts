import type { Scope } from '../../core/scope.js';
import { inputAreaOf, type InputArea } from '../../input/area.js';
import { pointerTrackerOf, type PointerChange } from '../../input/pointer.js';
import type { Properties } from '../../params/param.js';
import type { SurfaceParams } from '../params.js';

type Tag = HTMLElement & Properties<SurfaceParams>;

interface Angles {
  yaw: number;
  pitch: number;
}

/** Degrees for a drag across the box's shorter side. */
const DRAG = 200;
/** Yaw, pitch and zoom for each key. An arrow turns the subject as a drag in that direction does. */
const KEYS: Record<string, [number, number, number]> = {
  ArrowLeft: [10, 0, 1],
  ArrowRight: [-10, 0, 1],
  ArrowUp: [0, -10, 1],
  ArrowDown: [0, 10, 1],
  '+': [0, 0, 1.2],
  '=': [0, 0, 1.2],
  '-': [0, 0, 1 / 1.2],
};
/** By hand the subject cannot be lost, although the attribute goes further. */
const LEAST_ZOOM = 0.25;
const MOST_ZOOM = 8;

/** Writes input into the tag's own properties, so that a frame still depends on nothing but its values. */
function moveCamera(tag: Tag, shown: Angles, yaw: number, pitch: number, zoom: number): void {
  if (yaw) tag.yaw = (tag.yaw ?? shown.yaw) + yaw;
  if (pitch) tag.pitch = (tag.pitch ?? shown.pitch) + pitch;
  if (zoom === 1) return;
  const least = Math.min(tag.zoom, LEAST_ZOOM);
  const most = Math.max(tag.zoom, MOST_ZOOM);
  tag.zoom = Math.min(most, Math.max(least, tag.zoom * zoom));
}

/** The pointer is on the element itself. One on its children, a button on a hero say, is theirs. */
function isDirectlyOn(element: Element, { path }: PointerChange): boolean {
  const tree = element.getRootNode();
  return path.find((each) => (each as Node).getRootNode?.() === tree) === element;
}

const gapBetween = (one: PointerChange, other: PointerChange): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;

/** One pointer turns the subject, and two zoom. */
function followDrags(target: HTMLElement, tag: Tag, shown: Angles, signal: AbortSignal): void {
  const held = new Map<number, PointerChange>();

  function drag(from: PointerChange, to: PointerChange): void {
    held.set(to.id, to);
    const other = [...held.values()].find((pointer) => pointer !== to);
    const rate = DRAG / Math.min(target.offsetWidth, target.offsetHeight);
    if (other) moveCamera(tag, shown, 0, 0, gapBetween(to, other) / gapBetween(from, other));
    else moveCamera(tag, shown, (from.clientX - to.clientX) * rate, (to.clientY - from.clientY) * rate, 1);
  }

  function follow(pointer?: PointerChange): void {
    if (!pointer) return;
    const last = held.get(pointer.id);
    if (pointer.type === 'up') held.delete(pointer.id);
    if (!tag.cameraControls) return;
    if (pointer.type === 'move' && last) drag(last, pointer);
    if (pointer.type === 'down' && isDirectlyOn(target, pointer)) {
      held.set(pointer.id, pointer);
      // A pointer that a script made up cannot be captured.
      if (pointer.event.isTrusted) target.setPointerCapture(pointer.id);
    }
  }

  pointerTrackerOf(target).watch(target, follow, signal);
}

/** These events are cancelled, which the page's passive pointer tracker cannot do. */
function followWheelAndKeys(target: HTMLElement, tag: Tag, shown: Angles, signal: AbortSignal): void {
  function on<Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      if (event.target === target && tag.cameraControls) handle(event);
    };
    target.addEventListener(type, listener, { signal, passive: false });
  }

  on('selectstart', (event) => event.preventDefault());
  // A plain wheel scrolls the page. A pinch on a trackpad arrives as a wheel with Control held.
  on('wheel', (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    moveCamera(tag, shown, 0, 0, Math.exp(-Math.min(Math.max(event.deltaY, -20), 20) / 100));
  });
  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS || event.key === 'Home')) return;
    event.preventDefault();
    if (event.key in KEYS) moveCamera(tag, shown, ...KEYS[event.key]);
    else for (const name of ['yaw', 'pitch', 'zoom']) Object.assign(tag, { [name]: tag.getAttribute(name) });
  });
}

/** Makes the area focusable and draggable. A touch that starts vertically still scrolls the page. */
function makeOperable({ box, target }: InputArea, signal: AbortSignal): void {
  const wasFocusable = target.hasAttribute('tabindex');
  if (!wasFocusable) target.tabIndex = 0;
  Object.assign(box.style, { cursor: 'grab', touchAction: 'pan-y' });
  signal.addEventListener('abort', () => {
    if (!wasFocusable) target.removeAttribute('tabindex');
    Object.assign(box.style, { cursor: '', touchAction: '' });
  });
}

/**
 * Lets the visitor move the camera for as long as the tag's plans ask for this. `cameraTag` is the tag that has the
 * camera's attributes, and `angles` gives those in force.
 */
export function useControls(scope: Scope, cameraTag: HTMLElement, angles: () => Angles): void {
  const area = inputAreaOf(scope.element);
  // A tag that is planned only for an export has no box to drag.
  if (area.box === scope.element) return;
  const shown = scope.use(['controls', area.target, cameraTag], (signal) => {
    const latest = { yaw: 0, pitch: 0 };
    followDrags(area.target, cameraTag as Tag, latest, signal);
    followWheelAndKeys(area.target, cameraTag as Tag, latest, signal);
    makeOperable(area, signal);
    return latest;
  });
  scope.follow(() => Object.assign(shown, angles()));
}
