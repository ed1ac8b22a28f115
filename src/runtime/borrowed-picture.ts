// One tag's picture as an input of others.
import { blankFrame, type Frame, type Size } from '../core/frame.js';
import type { Gate, Owner, Scope } from '../core/scope.js';
import { gpu } from '../gl/context.js';
import { Target } from '../gl/target.js';
import type { Pixels } from '../gl/texture.js';
import { drawnPixels } from '../picture/drawn-pixels.js';
import { beginFrameIn } from '../picture/offscreen.js';
import { usePass, type Pass } from '../picture/pass.js';
import copy from './copy.glsl';
import { fitFrame } from './frame-size.js';
import { Planner, tagInputs } from './planner.js';
import type { Borrower, View } from './view.js';

/** The chain of inputs that leads from one tag to another. */
function pathBetween(from: Element, to: Element): Element[] | undefined {
  if (from === to) return [to];
  for (const input of tagInputs.get(from) ?? []) {
    const rest = pathBetween(input, to);
    if (rest) return [from, ...rest];
  }
}

/** Notes that a plan reads a tag. The one input that would close a cycle is refused, and the others draw without it. */
function noteInput(scope: Scope, view: View): void {
  const { element } = scope;
  const cycle = pathBetween(view.element, element);
  if (!cycle) return void tagInputs.get(element)!.add(view.element);
  // The cycle may end with a change to any tag in it, which shows once that tag has planned.
  const recheck = (): unknown => pathBetween(view.element, element) || scope.invalidate();
  const listener: Borrower = { changed: () => requestAnimationFrame(() => setTimeout(recheck)), reuse: () => false };
  scope.own(['cycle', view], () => (view.borrowers.add(listener), { dispose: () => view.borrowers.delete(listener) }));
  const names = [element, ...cycle].map(({ id, localName }) => (id ? `#${id}` : `<${localName}>`));
  throw new Error(`its inputs form a cycle: ${names.join(' → ')}`);
}

/** A plan of the source's at one size, and the target that it draws into once a frame, however many tags read it. */
class BorrowedPicture implements Borrower, Owner, Gate {
  readonly users = new Set<Owner>();
  readonly element: HTMLElement;
  readonly target = new Target({ mipmaps: true });
  readonly frame = blankFrame();
  readonly box = new Float32Array(4);
  readonly #planner: Planner;
  #copy?: Pass;
  #dirty = true;
  #drawn = '';
  #telling = false;
  #inMotion = false;

  constructor(
    private readonly view: View,
    private readonly size: Size,
    readonly exported?: boolean,
  ) {
    this.element = view.element;
    this.#planner = new Planner(this, (scope) => {
      this.#copy = usePass(scope, { fragment: copy, uniforms: { uSource: this.target } });
      return view.host.plan(scope);
    });
    view.borrowers.add(this);
  }

  readonly invalidate = (): void => this.changed(true);
  readonly redraw = (): void => this.changed(false);

  changed(stale: boolean): void {
    this.#planner[stale ? 'stale' : 'touched'] = true;
    this.#dirty = true;
    if (this.#telling) return;
    this.#telling = true;
    // A new plan may wait for files, and then so must theirs.
    for (const user of this.users) user[stale ? 'invalidate' : 'redraw']();
    this.#telling = false;
  }

  /** Plans, and says whether its files are still on their way. */
  get loading(): boolean {
    this.#planner.update(this.size);
    return this.#planner.loading;
  }

  get moving(): boolean {
    if (this.#inMotion) return true;
    const { shown } = this.#planner;
    const { age, rate } = this.frame;
    return (
      !!rate && !!(shown?.scope.moving || (shown?.picture?.animated && !(age > (shown.picture.until || Infinity))))
    );
  }

  ready(user: Frame): boolean {
    const { frame } = this;
    const planner = this.#planner;
    this.view.host.readTime(frame, !user.exported);
    // An export shows a playing source at the export's own time.
    if (user.exported && frame.rate) Object.assign(frame, { time: user.time, age: user.age, rate: 0 });
    Object.assign(frame, { urgent: user.urgent, exported: user.exported });
    this.#inMotion = this.view.advanceMotions(frame);
    if (planner.update(this.size) && planner.loading) for (const each of this.users) each.invalidate();
    this.#dirty = planner.advance(frame) || this.#dirty;
    // A source that has failed reports that itself, and shows its last good picture or none.
    return !planner.pending && (!planner.shown?.picture || planner.ready(frame));
  }

  idle(): void {
    this.#planner.idle();
  }

  update(): void {
    const { frame } = this;
    const { shown } = this.#planner;
    // A smooth field in motion is drawn as small as its own tag draws it, which can then take this picture back.
    const needed = this.moving && !frame.exported ? shown?.picture?.maxPixelRatio : undefined;
    const scale = Math.min(1, (needed ?? Infinity) / this.size.pixelRatio);
    const state = `${gpu.epoch} ${scale} ${shown?.picture?.animated || shown?.scope.moving ? frame.time : ''}`;
    if (state === this.#drawn && !this.#dirty) return;
    this.#drawn = state;
    this.#dirty = false;
    fitFrame(frame, this.size, shown?.picture?.bleed, scale);
    this.box.set([frame.box.x, frame.box.y, frame.box.width, frame.box.height]);
    beginFrameIn(this.target, frame);
    if (shown?.picture) this.#planner.draw(frame);
  }

  reuse(to: Frame): boolean {
    const { frame } = this;
    if (this.exported || frame.width !== to.width || frame.height !== to.height || !this.ready(to)) return false;
    const { shown, newest } = this.#planner;
    if (shown !== newest || !shown?.picture) return false;
    this.update();
    this.#copy!(to);
    return true;
  }

  dispose(): void {
    this.view.borrowers.delete(this);
    this.#planner.dispose();
    this.target.dispose();
  }
}

/** A tag's picture as pixels that stay on the GPU. A hidden tag draws at its user's size. */
export function useBorrowedPixels(scope: Scope, view: View): Pixels | undefined {
  const { owner } = scope;
  noteInput(scope, view);
  const size = view.size?.width ? view.size : scope.size;
  const { width, height, pixelRatio } = size;
  const key = ['borrowed', view, width, height, pixelRatio, owner.exported && owner] as const;
  const borrowed = scope.use(key, () => new BorrowedPicture(view, size, owner.exported));
  scope.own(['user of', borrowed], () => (borrowed.users.add(owner), { dispose: () => borrowed.users.delete(owner) }));
  scope.gates.push(borrowed);
  scope.steps.push(() => borrowed.update());
  scope.provisional ||= borrowed.loading;
  return drawnPixels(scope, borrowed, width, height);
}
