import { once } from '../core/once.js';
import { signals } from '../core/signals.js';
import type { Css, Rgba } from '../params/param.js';

/** Colours that depend on the element. System colours such as `CanvasText` follow `color-scheme`. */
const LIVE_COLOR = /light-dark|canvas|text|field|button|highlight|accent|mark|item|inherit|unset|revert/i;
const NUMBER = '--shader-elements-number';
const TEXT = '--shader-elements-text';
const PROBE_STYLE = 'position:absolute;forced-color-adjust:none';

const fixedColors = new Map<string, Rgba>();

/** A registered property evaluates `calc()`. */
const registerNumber = once((name: string) => {
  try {
    CSS.registerProperty({
      name,
      syntax: '<number>+|<percentage>|<angle>|<time>|<length>|none',
      inherits: false,
      initialValue: 'none',
    });
  } catch {
    // Another copy of the library has registered it.
  }
});

/** Resolves CSS values for one element through empty elements in its shadow root, and tells when they have changed. */
export class CssProbes implements Css {
  /** Each probe in use, by its declaration, with the value last read. */
  readonly #probes = new Map<string, { probe: HTMLElement; read(): string; value: string; used: boolean }>();
  /** Counts changes, so that whatever has read a probe is worked out again. */
  readonly #changes = signals.signal(0);
  readonly sweeps = signals.signal(0);
  /** The element whose colour and custom properties count, where that is not the host. */
  source?: Element;

  constructor(
    private readonly root: ShadowRoot,
    private readonly changed: () => void,
  ) {}

  color(css: string): Rgba {
    // Tags of one colour then share one conversion, and their probes only report changes.
    const own = (): string => getComputedStyle(this.source ?? this.root.host).color;
    css = css.replace(/currentcolor/gi, () => this.#read('', own, true));
    const live = LIVE_COLOR.test(css);
    let rgba = fixedColors.get(css);
    if (rgba) return rgba;
    // Mixing a colour with itself makes the browser convert it, at full precision. That includes one in transition,
    // which Chromium reports in another colour space.
    const declarations = `color:${css};background-color:color-mix(in srgb-linear,currentColor,currentColor)`;
    const computed = this.#read(declarations, (style) => style.backgroundColor, live);
    const [r = 0, g = 0, b = 0, a = 1] = (computed.match(/-?[\d.]+(e[+-]?\d+)?|none/g) ?? []).map((part) =>
      Math.min(1e4, Math.max(0, +part || 0)),
    );
    rgba = fixedColors.get(computed) ?? [r, g, b, a];
    if (fixedColors.size > 500) fixedColors.clear();
    if (computed) fixedColors.set(live ? computed : css, rgba);
    return rgba;
  }

  /** The text with each `var()` replaced; empty if one is undefined. */
  substitute(css: string): string {
    registerNumber(NUMBER);
    const read = (style: CSSStyleDeclaration): string => {
      const [text, evaluated] = [TEXT, NUMBER].map((name) => style.getPropertyValue(name).trim());
      return /^(calc|min|max|clamp)\(/i.test(text) ? evaluated : text;
    };
    return this.#read(css, read, true, [TEXT, NUMBER, 'color']);
  }

  /** Removes the probes that nothing has read since the last sweep. */
  sweep(): void {
    if (this.#probes.size) this.sweeps.value = this.sweeps.peek() + 1;
    for (const [key, entry] of this.#probes) {
      if (!entry.used) {
        entry.probe.remove();
        this.#probes.delete(key);
      }
      entry.used = false;
    }
  }

  /** Whether any value depends on the page. */
  get live(): boolean {
    return this.#probes.size > 0;
  }

  /** Reads the probes again, and says whether any has changed. */
  check(): boolean {
    if (!this.root.isConnected) return false;
    let differs = false;
    for (const entry of this.#probes.values()) {
      const value = entry.read();
      differs ||= value !== entry.value;
      entry.value = value;
    }
    if (!differs) return false;
    this.#changes.value++;
    this.changed();
    return true;
  }

  /** A probe inherits from the host. It is given by hand what it would inherit from another source. */
  #styleOf(probe: HTMLElement, css: string): CSSStyleDeclaration {
    if (this.source) {
      const source = getComputedStyle(this.source);
      for (const name of ['color-scheme', ...(css.match(/--[\w-]+/g) ?? [])])
        probe.style.setProperty(name, source.getPropertyValue(name) || 'initial');
    }
    return getComputedStyle(probe);
  }

  #read(css: string, read: (style: CSSStyleDeclaration) => string, live: boolean, properties?: string[]): string {
    let entry = this.#probes.get(css);
    if (!entry) {
      const probe = document.createElement('i');
      probe.style.cssText = `${PROBE_STYLE};${properties ? '' : css}`;
      properties?.forEach((name) => probe.style.setProperty(name, css));
      this.root.append(probe);
      entry = { probe, read: () => read(this.#styleOf(probe, css)), value: '', used: true };
    }
    entry.used = true;
    // A tag that has just left the page may be planned once more, and has no styles by then.
    const value = this.root.isConnected ? entry.read() : entry.value;
    if (!live) entry.probe.remove();
    else if (!this.#probes.has(css)) this.#probes.set(css, Object.assign(entry, { value }));
    // Others that have read the old value must still hear of the change.
    else if (value !== entry.value) queueMicrotask(() => this.check());
    if (live) void this.#changes.value;
    return value;
  }
}
