import { pointerPlace } from '../../src/index.js';
import { inputAreaOf, pointerTrackerOf, type InputArea, type PointerChange } from '../../src/kit.js';
import type { LiveInput, Moment } from './binding.js';

/**
 * Shadertoy's `iMouse` for one tag. `xy` is where the pointer was last held and `zw` where it was pressed. `z` is
 * positive while it is held, and `w` in the first frame of a press.
 */
export class Mouse extends EventTarget implements LiveInput {
  /** `xy` also follows a pointer that is not held. */
  hovers = false;
  used = false;
  readonly #area: InputArea;
  /** Both in fractions of the box, from its bottom left. */
  #place = [0, 0];
  #pressedAt = [0, 0];
  #held = false;
  /** No frame has seen the press yet. */
  #fresh = false;

  constructor(element: HTMLElement, signal: AbortSignal) {
    super();
    this.#area = inputAreaOf(element);
    pointerTrackerOf(element).watch(this.#area.target, this.#follow, signal);
  }

  write(out: Float32Array, { width, height }: Moment): void {
    out[0] = this.#place[0] * width;
    out[1] = this.#place[1] * height;
    // A tap can be over before any frame has seen it.
    out[2] = this.#pressedAt[0] * (this.#held || this.#fresh ? width : -width);
    out[3] = this.#pressedAt[1] * (this.#fresh ? height : -height);
  }

  seen(): void {
    if (this.#fresh) this.#changed();
    this.#fresh = false;
  }

  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  #moveTo(pointer: PointerChange): void {
    const [x, y] = pointerPlace(this.#area.box, pointer);
    this.#place = [x, 1 - y];
    this.used = true;
    this.#changed();
  }

  readonly #follow = (pointer?: PointerChange): void => {
    if (!pointer?.isPrimary) return;
    const isOver = pointer.path.includes(this.#area.target);
    if (pointer.type === 'down' && isOver) {
      this.#moveTo(pointer);
      this.#pressedAt = this.#place;
      this.#held = true;
      this.#fresh = true;
    } else if (pointer.type === 'move' && (this.#held || (this.hovers && isOver))) {
      this.#moveTo(pointer);
    } else if (pointer.type === 'up' && this.#held) {
      this.#held = false;
      this.#changed();
    }
  };
}
