// Plays any element out or in. A still of it is shown by a tag that lies over it, and CSS fades it where there is none.
import type { EffectElement } from '../../src/index.js';
import {
  conceal,
  Fade,
  holdStyle,
  loadStills,
  Presence,
  renderAtOnce,
  skipsMotion,
  within,
  type Stills,
} from '../../src/kit.js';

type Attributes = Stills.Attributes;
type RevealTag = EffectElement & { src: unknown; progress: unknown; duration: number };

export interface PlayOptions {
  readonly attributes: Attributes;
  /** The most milliseconds to wait for a picture. */
  readonly wait: number;
}

interface StageOptions {
  readonly attributes: Attributes;
  /** 1 for whole, and 0 for gone. */
  readonly presence: number;
  /** The still will be played after its element has gone. */
  readonly alone?: boolean;
}

/** A tag that is ready to show a still. */
export interface Stage {
  readonly code: typeof Stills;
  readonly cover: Stills.Cover;
  readonly tag: RevealTag;
  readonly still: Stills.Still;
}

/** A tag starts this far from whole or gone. That looks the same, and has the shaders of the play compiled. */
const HEAD_START = 1e-4;

const newTag = (): RevealTag => document.createElement('dissolve-reveal');

/** Reads `duration` as the tag does, from a number, a time or a preset. */
export const secondsOf = ({ preset, duration }: Attributes): number =>
  Object.assign(newTag(), { preset, duration }).duration;

/** Has a tag draw a still, whole or gone, and unseen. `undefined` if it cannot, or `signal` aborts first. It goes when that aborts. */
export async function stage(
  element: HTMLElement,
  { attributes, presence, alone }: StageOptions,
  signal: AbortSignal,
): Promise<Stage | undefined> {
  const code = await loadStills();
  if (!presence) await code.imagesLoaded(element);
  const still = signal.aborted ? undefined : await code.takeStill(element, { skips: code.isCover, alone, onTop: true });
  if (!still || signal.aborted) return;
  const tag = newTag();
  const progress = presence ? 1 - HEAD_START : HEAD_START;
  const own = { src: still.bitmap, fit: 'fill', keyColor: 'none', progress, gone: null, loop: null };
  const cover = new code.Cover(tag, element, { ...attributes, ...own });
  signal.addEventListener('abort', () => cover.remove());
  cover.place(code.whereIs(element), still.found.area, still.found.width);
  await renderAtOnce(tag);
  return tag.matches(':state(ready)') ? { code, cover, tag, still } : undefined;
}

/** One element on its way out or in, or gone. */
class Play {
  readonly #presence = new Presence((value) => this.#paint(value));
  readonly #fade = new Fade();
  #stage?: Stage;
  #staging?: AbortController;
  #preparing?: Promise<void>;
  #mask?: Animation;
  #show?: () => void;
  #calls = 0;

  constructor(private readonly element: HTMLElement) {}

  /** Gives whether it got there, and was not sent back. */
  async to(goal: 0 | 1, options: PlayOptions): Promise<boolean> {
    const call = ++this.#calls;
    if (!goal && this.#show) return true;
    this.#preparing ??= this.#prepare(goal, options);
    await this.#preparing;
    if (call !== this.#calls) return false;
    const seconds = this.element.getClientRects().length ? secondsOf(options.attributes) : 0;
    if (!(await this.#presence.travel(goal, seconds)) || call !== this.#calls) return false;
    this.#end();
    if (!goal) this.#show = conceal(this.element);
    return true;
  }

  /** Stops at once, and leaves the element as it was. */
  cancel(): void {
    this.#calls++;
    this.#presence.set(1);
    this.#end();
  }

  async #prepare(goal: 0 | 1, { attributes, wait }: PlayOptions): Promise<void> {
    const { element } = this;
    const staging = new AbortController();
    this.#staging = staging;
    this.#show?.();
    this.#show = undefined;
    this.#presence.set(1 - goal);
    if (skipsMotion()) return;
    const staged = await within(wait, stage(element, { attributes, presence: 1 - goal }, staging.signal));
    if (!staged || staging.signal.aborted) return staging.abort();
    this.#fade.set(undefined, 1);
    this.#stage = staged;
    staged.cover.show(staged.code.whereIs(element).opacity);
    this.#paint(1 - goal);
  }

  #paint(presence: number): void {
    const { element } = this;
    if (!this.#stage) return this.#fade.set(element, presence);
    const { code, cover, tag, still } = this.#stage;
    tag.progress = presence;
    if (element.getClientRects().length) cover.place(code.whereIs(element), still.found.area, still.found.width);
    this.#mask?.cancel();
    this.#mask = holdStyle(element, code.maskOf(code.leftToBrowser(still.found), presence));
  }

  #end(): void {
    this.#staging?.abort();
    this.#mask?.cancel();
    this.#fade.set(undefined, 1);
    this.#stage = undefined;
    this.#preparing = undefined;
  }
}

const plays = new WeakMap<Element, Play>();

export function playOf(element: HTMLElement): Play {
  if (!plays.has(element)) plays.set(element, new Play(element));
  return plays.get(element)!;
}
