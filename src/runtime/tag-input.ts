// One tag's picture as an input of others.
import { blankFrame, type Frame, type Size } from '../core/frame.js';
import type { Gate, ScopeOwner, Scope } from '../core/scope.js';
import { gpu } from '../gl/context.js';
import { RenderTarget } from '../gl/render-target.js';
import type { Pixels } from '../gl/texture.js';
import { pointerDrawn } from '../input/area.js';
import { drawnPixels } from '../picture/drawn-pixels.js';
import { beginFrameIn } from '../picture/offscreen.js';
import { usePass, type Pass } from '../picture/pass.js';
import copy from './copy.glsl';
import { fitFrame } from './frame-size.js';
import { Planner, tagInputs } from './planner.js';
import { stateScale } from './quality/demand.js';
import type { ViewReader, View } from './view.js';

/** The chain of inputs that leads from one tag to another. */
function pathBetween(from: Element, to: Element): Element[] | undefined {
  if (from === to) return [to];
  for (const input of tagInputs.get(from) ?? []) {
    const rest = pathBetween(input, to);
    if (rest) return [from, ...rest];
  }
}

/** Adds a member to a set, until the result is disposed. */
function join<T>(set: Set<T>, member: T): { dispose(): void } {
  set.add(member);
  return { dispose: () => set.delete(member) };
}

/** Notes that a plan reads a tag. The one input that would close a cycle is refused, and the others draw without it. */
function noteInput(scope: Scope, view: View): void {
  const { element } = scope;
  const cycle = pathBetween(view.element, element);
  if (!cycle) {
    tagInputs.get(element)!.add(view.element);
    return;
  }
  // The cycle may end with a change to any tag in it, which shows once that tag has planned.
  const recheck = (): unknown => pathBetween(view.element, element) || scope.invalidate();
  const listener: ViewReader = { changed: () => requestAnimationFrame(() => setTimeout(recheck)) };
  scope.own(['cycle', view], () => join(view.readers, listener));
  const names = [element, ...cycle].map(({ id, localName }) => (id ? `#${id}` : `<${localName}>`));
  throw new Error(`its inputs form a cycle: ${names.join(' → ')}`);
}

/** A plan of the source's at one size, and the target that it draws into once a frame, however many tags read it. */
class TagInput implements ViewReader, Gate {
  readonly users = new Set<ScopeOwner>();
  readonly target = new RenderTarget({ mipmaps: true });
  readonly frame = blankFrame();
  readonly box = new Float32Array(4);
  readonly #planner: Planner;
  #copy?: Pass;
  #dirty = true;
  /** What the target holds. */
  readonly #drawn = { epoch: -1, scale: 0, time: 0 };
  #telling = false;
  #inMotion = false;

  constructor(
    private readonly view: View,
    private readonly size: Size,
    private readonly exported?: boolean,
  ) {
    this.#planner = new Planner({
      element: view.element,
      fileSettings: view.host.fileSettings,
      exported,
      users: this.users,
      plan: (scope) => {
        this.#copy = usePass(scope, { fragment: copy, uniforms: { uSource: this.target } });
        return view.host.plan(scope);
      },
      changed: (stale) => this.#tellUsers(stale),
    });
    view.readers.add(this);
  }

  changed(stale: boolean): void {
    if (stale) this.#planner.invalidate();
    else this.#planner.redraw();
  }

  #tellUsers(stale: boolean): void {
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
    const most = frame.exported ? 1 : stateScale(shown?.picture, this.size, this.view.host.quality);
    const scale = Math.min(most, (needed ?? Infinity) / this.size.pixelRatio);
    const time = shown?.picture?.animated || shown?.scope.moving ? frame.time : 0;
    const drawn = this.#drawn;
    if (!this.#dirty && drawn.epoch === gpu.epoch && drawn.scale === scale && drawn.time === time) return;
    Object.assign(drawn, { epoch: gpu.epoch, scale, time });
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
    this.view.readers.delete(this);
    this.#planner.dispose();
    this.target.dispose();
  }
}

/** A tag's picture as pixels that stay on the GPU. A hidden tag draws at its user's size. */
export function useTagPixels(scope: Scope, view: View, toBlob: () => Promise<Blob>): Pixels | undefined {
  const { owner } = scope;
  noteInput(scope, view);
  const size = view.size?.width ? view.size : scope.size;
  const { width, height, pixelRatio } = size;
  const unshared = owner.exported || (view.element.hidden && pointerDrawn.has(view.element));
  const key = ['tag input', view, width, height, pixelRatio, unshared && owner] as const;
  const input = scope.use(key, () => new TagInput(view, size, owner.exported));
  scope.own(['user of', input], () => join(input.users, owner));
  scope.gates.push(input);
  scope.steps.push(() => input.update());
  scope.provisional ||= input.loading;
  const still = (): Blob | undefined => scope.use(['still', view], toBlob);
  return drawnPixels(scope, { target: input.target, box: input.box, still }, width, height);
}
