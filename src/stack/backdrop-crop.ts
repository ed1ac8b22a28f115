// A lazy chunk: copies the part of a background that lies behind a tag, and follows the tag as it moves over it.
import type { Scope } from '../core/scope.js';
import type { Uniforms } from '../gl/program.js';
import { LEND_PICTURE, type LendsPicture } from '../media/lending.js';
import offscreenGlsl from '../picture/offscreen.glsl';
import { useTarget, type Offscreen } from '../picture/offscreen.js';
import { usePass } from '../picture/pass.js';
import glsl from './backdrop.glsl';

export interface Backdrop extends Pick<Offscreen, 'target' | 'frame' | 'box'> {
  readonly uniforms: Uniforms;
  update(): void;
}

/** After any of these, one of the two may have moved. */
const EVENTS = ['scroll', 'resize', 'pointermove', 'transitionrun', 'animationstart', 'load'];

/** A tag's picture as fractions of the background's: left, top, width and height. */
function partOf(tag: Element, background: Element): number[] {
  const [own, all] = [tag, background].map((each) => each.shadowRoot!.querySelector('div')!.getBoundingClientRect());
  const width = all.width || 1;
  const height = all.height || 1;
  return [(own.left - all.left) / width, (own.top - all.top) / height, own.width / width, own.height / height];
}

/** Nothing reports that a box has moved. So it is measured after whatever may move it, and for as long as it does. */
function watchPlace({ element, redraw }: Scope, background: Element, signal: AbortSignal): void {
  const view = element.ownerDocument.defaultView!;
  let last = '';
  let requested = false;
  let quiet = 0;
  function check(): void {
    requested = false;
    if (signal.aborted) return;
    const now = `${partOf(element, background).map((share) => share.toFixed(4))}`;
    if (now !== last) redraw();
    const running = background.getAnimations({ subtree: true }).some(({ playState }) => playState === 'running');
    quiet = now !== last || running ? 0 : quiet + 1;
    last = now;
    // The picture follows a child that has moved one frame late.
    if (quiet < 2) request();
  }
  function request(): void {
    if (!requested) view.requestAnimationFrame(check);
    requested = true;
  }
  const look = (): void => ((quiet = 0), request());
  const edits = new MutationObserver(look);
  edits.observe(background, { attributes: true, childList: true, characterData: true, subtree: true });
  signal.addEventListener('abort', () => edits.disconnect());
  for (const type of EVENTS) {
    for (const source of [view, element.ownerDocument])
      source.addEventListener(type, look, { capture: true, passive: true, signal });
  }
}

export function useCrop(scope: Scope, soFar: Offscreen, name: string, background: HTMLElement): Backdrop | undefined {
  const drawn = (background as unknown as LendsPicture)[LEND_PICTURE](scope)?.drawn;
  if (!drawn) return;
  scope.own(['backdrop place', background], (signal) => watchPlace(scope, background, signal));
  const target = useTarget(scope);
  const box = new Float32Array(4);
  const uPart = new Float32Array(4);
  const pass = usePass(scope, {
    fragment: `${offscreenGlsl}\n${glsl}`,
    uniforms: { uBehind: drawn.raw(), uBehindBox: drawn.box, uPart },
  });
  return {
    target,
    box,
    frame: soFar.frame,
    uniforms: { [`${name}Map`]: target, [`${name}Place`]: [1, -1, 0, 1] },
    update() {
      uPart.set(partOf(scope.element, background));
      target.begin((box[2] = soFar.box[2]), (box[3] = soFar.box[3]));
      pass(target);
    },
  };
}
