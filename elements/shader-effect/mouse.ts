import { pointerPlace } from '../../src/index.js';
import type { LiveInput, Moment } from './binding.js';

/**
 * Shadertoy's `iMouse` for one tag. `xy` is where the pointer was last held and `zw` where it was pressed. `z` is
 * positive while it is held, and `w` in the first frame of a press.
 */
export class Mouse extends EventTarget implements LiveInput {
  hovers = false;
  used = false;
  /** In fractions of the box, from its bottom left. */
  readonly #at = new Float64Array(4);
  #held?: AbortController;
  #fresh = false;

  constructor(
    private readonly element: HTMLElement,
    signal: AbortSignal,
  ) {
    super();
    element.addEventListener('pointerdown', this.#press, { signal });
    element.addEventListener('pointermove', (event) => this.hovers && this.#move(event), { signal });
    signal.addEventListener('abort', this.#release);
  }

  write(out: Float32Array, { width, height }: Moment): void {
    const at = this.#at;
    out[0] = at[0] * width;
    out[1] = at[1] * height;
    // A tap can be over before any frame has seen it.
    out[2] = at[2] * (this.#held || this.#fresh ? width : -width);
    out[3] = at[3] * (this.#fresh ? height : -height);
  }

  seen(): void {
    if (this.#fresh) this.#changed();
    this.#fresh = false;
  }

  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  readonly #move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    // A tag that wraps an image is inline, so its picture lies elsewhere than its own box.
    const [x, y] = pointerPlace(this.element.shadowRoot!.querySelector('#anchor>div')!, event);
    this.#at.set([x, 1 - y]);
    this.used = true;
    this.#changed();
  };

  /** Listens on the document rather than capturing the pointer, which would take clicks from the tag's children. */
  readonly #press = (event: PointerEvent): void => {
    if (event.button || !event.isPrimary) return;
    this.#held?.abort();
    const options = { signal: (this.#held = new AbortController()).signal, capture: true };
    const { ownerDocument } = this.element;
    ownerDocument.addEventListener('pointermove', this.#move, options);
    for (const type of ['pointerup', 'pointercancel']) ownerDocument.addEventListener(type, this.#release, options);
    this.#move(event);
    this.#at.copyWithin(2, 0);
    this.#fresh = true;
  };

  readonly #release = (): void => {
    this.#held?.abort();
    this.#held = undefined;
    this.#changed();
  };
}
