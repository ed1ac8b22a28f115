import type { Properties } from '../../params/param.js';
import type { Scope } from '../../core/scope.js';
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
function listen(box: HTMLElement, tag: Tag, shown: Angles, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
    // Events from the tag's children, a button on a hero say, are theirs.
    box.addEventListener(type, (event) => event.target === box && tag.cameraControls && handle(event), {
      signal,
      passive: false,
    });
  const move = (yaw: number, pitch: number, zoom: number) => {
    if (yaw) tag.yaw = (tag.yaw ?? shown.yaw) + yaw;
    if (pitch) tag.pitch = (tag.pitch ?? shown.pitch) + pitch;
    if (zoom !== 1)
      tag.zoom = Math.min(Math.max(tag.zoom * zoom, Math.min(tag.zoom, LEAST_ZOOM)), Math.max(tag.zoom, MOST_ZOOM));
  };

  on('pointerdown', (event) => {
    if (event.button) return;
    pointers.set(event.pointerId, event);
    // A pointer that a script made up cannot be captured.
    if (event.isTrusted) box.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    const gap = (from: PointerEvent) => Math.hypot(from.clientX - other!.clientX, from.clientY - other!.clientY) || 1;
    const rate = DRAG / Math.min(box.offsetWidth, box.offsetHeight);
    if (other) move(0, 0, gap(event) / gap(last));
    else move((last.clientX - event.clientX) * rate, (event.clientY - last.clientY) * rate, 1);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    box.addEventListener(type, (event) => pointers.delete(event.pointerId), { signal });
  }
  on('selectstart', (event) => event.preventDefault());
  // A plain wheel scrolls the page. A pinch on a trackpad arrives as a wheel with Control held.
  on('wheel', (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    move(0, 0, Math.exp(-Math.min(Math.max(event.deltaY, -20), 20) / 100));
  });
  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS || event.key === 'Home')) return;
    event.preventDefault();
    if (event.key in KEYS) move(...KEYS[event.key]);
    else for (const name of ['yaw', 'pitch', 'zoom']) Object.assign(tag, { [name]: tag.getAttribute(name) });
  });
}

/** Makes the tag focusable and draggable. A touch that starts vertically still scrolls the page. */
function invite(tag: HTMLElement, signal: AbortSignal): void {
  const { style } = tag.shadowRoot!.querySelector('div')!;
  const focusable = tag.hasAttribute('tabindex');
  if (!focusable) tag.tabIndex = 0;
  Object.assign(style, { cursor: 'grab', touchAction: 'pan-y' });
  signal.addEventListener('abort', () => {
    if (!focusable) tag.removeAttribute('tabindex');
    Object.assign(style, { cursor: '', touchAction: '' });
  });
}

/** Lets the user move the camera for as long as the tag's plans ask for this. `holder` is the tag that has the camera, and `angles` gives those in force. */
export function useControls(scope: Scope, holder: HTMLElement, angles: () => Angles): void {
  const tag = scope.element;
  if (!tag.shadowRoot?.querySelector('div')) return;
  const shown = scope.use(['controls', tag, holder], (signal) => {
    const latest = { yaw: 0, pitch: 0 };
    listen(tag, holder as Tag, latest, signal);
    invite(tag, signal);
    return latest;
  });
  scope.follow(() => Object.assign(shown, angles()));
}
