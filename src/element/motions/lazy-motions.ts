import { Chunk } from '../../core/chunk.js';
import { isMotion } from '../../input/motions/grammar.js';
import type { Moving } from '../../params/moving.js';
import type { Param, Params } from '../../params/param.js';
import type { ValueMotions } from '../param-element.js';
import type { Tag } from '../tag.js';
import type { MotionSet } from './motion-set.js';

/** Stands for a tag's `MotionSet`, whose code is loaded once a value is to move. Until then, none does. */
export class LazyMotions implements ValueMotions {
  static readonly #chunk = new Chunk(() => import('./motion-set.js'));
  #set?: MotionSet;
  /** A value that moves has been read. It may be in no table, as a shader's uniform is. */
  #asked = false;

  constructor(
    private readonly tag: Tag,
    private readonly params: Params,
  ) {}

  get chunk(): Chunk | undefined {
    return this.#asked ? LazyMotions.#chunk : undefined;
  }

  prepare(): boolean {
    const { code } = LazyMotions.#chunk;
    if (code) this.#set ??= new code.MotionSet(this.tag);
    else if (!this.#asked) this.#load();
    this.#asked = true;
    return !!code;
  }

  forProperty(name: string, param: Param, text: string): unknown {
    return this.#set!.forProperty(name, param, text);
  }

  forDrawing(name: string, param: Param, text: string): Moving | undefined {
    return this.#set!.forDrawing(name, param, text);
  }

  forPlainValue(name: string, param: Param, parsed: unknown, fallback?: unknown): Moving | undefined {
    // These set up the box and the time, and are no part of the picture.
    if (param.shared === 'common') return;
    if (param.glide || this.#movesPlainValues() || this.#asked) this.prepare();
    return this.#set?.forPlainValue(name, param, parsed, fallback);
  }

  drop(name: string): void {
    this.#set?.drop(name);
  }

  /** Call it after each update of the tag. */
  update(): void {
    const moves = this.#asked || this.#movesPlainValues() || this.#hasMotion();
    if (moves && !this.prepare()) this.#load();
    this.#set?.update();
  }

  /** A failure is reported by the plan, which waits for the same chunk. */
  #load(): void {
    LazyMotions.#chunk.load().then(
      () => this.tag.requestUpdate(),
      () => {},
    );
  }

  #movesPlainValues(): boolean {
    const { tag } = this;
    return !!(tag.sharedValue('glide') || tag.sharedValue('pointerTilt') || tag.root.sharedValue('pointerTilt'));
  }

  #hasMotion(): boolean {
    const { tag } = this;
    const preset = tag.definition.presets?.[tag.givenValue('preset') as string];
    return Object.entries(this.params).some(
      ([name, param]) => param.glide || isMotion(tag.givenValue(name) ?? preset?.[name], param),
    );
  }
}
