import type { RawImage } from '../../src/index.js';
import type { LiveInput } from './binding.js';

const KEYS = 256;
const HELD = 0;
const JUST_PRESSED = 1;
const TOGGLED = 2;
/** Space, Page Up and Down, End, Home and the arrows. */
const scrolls = (keyCode: number): boolean => keyCode >= 32 && keyCode <= 40;

/**
 * Shadertoy's keyboard texture: a column for each `keyCode`. Its rows say whether the key is held, whether it went down
 * in this frame, and whether it has been pressed an odd number of times.
 */
export class Keyboard extends EventTarget implements LiveInput {
  readonly image: RawImage = { width: KEYS, height: 3, data: new Uint8Array(KEYS * 3 * 4) };
  used = false;
  /** Keys that no frame has seen yet. They count as held until one has. */
  readonly #fresh = new Set<number>();
  readonly #held = new Set<number>();

  constructor(element: HTMLElement, signal: AbortSignal) {
    super();
    const page = element.ownerDocument;
    this.image.data.forEach((_, i, data) => {
      data[i] = i % 4 === 3 ? 255 : 0;
    });
    page.addEventListener('keydown', (event) => this.#press(event, element), { signal });
    page.addEventListener('keyup', ({ keyCode }) => this.#held.delete(keyCode) && this.#update(), { signal });
    const releaseAll = (): void => {
      this.#held.clear();
      this.#update();
    };
    page.defaultView?.addEventListener('blur', releaseAll, { signal });
  }

  seen(): void {
    if (!this.#fresh.size) return;
    this.#fresh.clear();
    this.#update();
  }

  #press(event: KeyboardEvent, element: HTMLElement): void {
    const { keyCode } = event;
    const target = event.composedPath()[0] as HTMLElement;
    if (target.isContentEditable || target.matches?.('input,textarea,select') || keyCode >= KEYS) return;
    if (target === element && scrolls(keyCode)) event.preventDefault();
    if (event.repeat) return;
    this.used = true;
    this.#held.add(keyCode);
    this.#fresh.add(keyCode);
    this.image.data[4 * (TOGGLED * KEYS + keyCode)] ^= 255;
    this.#update();
  }

  #update(): void {
    const { data } = this.image;
    for (let key = 0; key < KEYS; key++) {
      data[4 * (HELD * KEYS + key)] = this.#held.has(key) || this.#fresh.has(key) ? 255 : 0;
      data[4 * (JUST_PRESSED * KEYS + key)] = this.#fresh.has(key) ? 255 : 0;
    }
    this.dispatchEvent(new Event('change'));
  }
}
