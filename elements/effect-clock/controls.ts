import { html, render } from 'lit/html.js';
import { live } from 'lit/directives/live.js';
import type { ClockElement, Properties } from '../../src/index.js';
import { CONTROLS_STYLE } from './controls-style.js';
import type { params } from './params.js';

type Clock = ClockElement & Properties<typeof params>;

/** The scrubber of a clock without an end grows by this many seconds at a time. */
const STRETCH = 60;
/** Each key's step, in hundredths of the scrubber. Browsers disagree about their own. */
// prettier-ignore
const STEPS: Record<string, number> = {
  ArrowLeft: -1, ArrowDown: -1, PageDown: -10, Home: -100,
  ArrowRight: 1, ArrowUp: 1, PageUp: 10, End: 100,
};
const ICONS = { play: 'M7 4v12l9-6z', pause: 'M6 4h1.5v12H6zm6.5 0H14v12h-1.5z' };

/** `1:05.3`, or `1:05` without decimals. */
function format(time: number, decimals: number): string {
  const seconds = Math.floor(Math.abs(time) * 10 ** decimals + 1e-6) / 10 ** decimals;
  const rest = (seconds % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, '0');
  return `${time < 0 ? '−' : ''}${Math.floor(seconds / 60)}:${rest}`;
}

class Controls {
  #visible = false;
  #frame = 0;
  /** While the scrubber is dragged: its length, which must not change under the pointer, and whether to play on. */
  #drag?: { length: number; resume: boolean };

  constructor(
    private readonly clock: Clock,
    private readonly root: ShadowRoot,
    private readonly signal: AbortSignal,
  ) {
    const observer = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)!.isIntersecting;
      this.#show();
    });
    observer.observe(root.host);
    signal.addEventListener('abort', () => observer.disconnect());
    clock.addEventListener('timeupdate', this.#show, { signal });
    for (const type of ['pointerup', 'pointercancel'])
      clock.ownerDocument.addEventListener(type, this.#release, { signal, capture: true });
    this.#show();
  }

  get #length(): number {
    const { duration, currentTime } = this.clock;
    return this.#drag?.length ?? (duration || STRETCH * Math.max(1, Math.ceil(currentTime / STRETCH)));
  }

  /** Scrolling moves the time in steps, each of which fires `timeupdate`. */
  get #running(): boolean {
    const { paused, playbackRate, timeline, media } = this.clock;
    return !paused && playbackRate !== 0 && (timeline === 'time' || !!media);
  }

  readonly #show = (): void => {
    cancelAnimationFrame(this.#frame);
    if (this.signal.aborted) return;
    const { paused, currentTime, duration, playLabel, pauseLabel, seekLabel } = this.clock;
    const length = this.#length;
    const outOf = (decimals: number): string => (duration ? ` / ${format(duration, decimals)}` : '');
    // A screen reader speaks each change of the value's text, so while time runs it changes only once a second.
    const spoken = this.#running ? 0 : 2;
    render(
      html`
        <button part="button" type="button" aria-label=${paused ? playLabel : pauseLabel} @click=${this.#toggle}>
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${paused ? ICONS.play : ICONS.pause} /></svg>
        </button>
        <input
          part="scrubber"
          type="range"
          step="any"
          max=${length}
          .value=${live(`${currentTime}`)}
          aria-label=${seekLabel}
          aria-valuetext=${format(currentTime, spoken) + outOf(spoken)}
          @input=${this.#scrub}
          @keydown=${this.#key}
          @pointerdown=${this.#grab}
        />
        <span part="time" aria-hidden="true">${format(currentTime, 1)}${outOf(1)}</span>
      `,
      this.root,
    );
    (this.root.host as HTMLElement).style.setProperty('--played', `${(100 * currentTime) / length}%`);
    if (this.#running && this.#visible) this.#frame = requestAnimationFrame(this.#show);
  };

  readonly #toggle = (): void => (this.clock.paused ? this.clock.play() : this.clock.pause());

  readonly #scrub = ({ target }: Event): void => {
    this.clock.currentTime = (target as HTMLInputElement).valueAsNumber;
  };

  readonly #key = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(step || event.key === ' ')) return;
    event.preventDefault();
    if (!step) return this.#toggle();
    const length = this.#length;
    this.clock.currentTime = Math.min(length, Math.max(0, this.clock.currentTime + (step * length) / 100));
  };

  readonly #grab = ({ button }: PointerEvent): void => {
    if (button) return;
    this.#drag ??= { length: this.#length, resume: this.#running };
    if (this.#drag.resume) this.clock.pause();
  };

  readonly #release = (): void => {
    if (this.#drag?.resume && !this.clock.ended) this.clock.play();
    this.#drag = undefined;
  };
}

/** Fills `bar` with a play button and a scrubber for the clock, until `signal` aborts. */
export function showControls(clock: Clock, bar: HTMLElement, signal: AbortSignal): void {
  if (signal.aborted) return;
  const root = bar.attachShadow({ mode: 'open' });
  // A constructed sheet passes a strict Content Security Policy, which a <style> in the template would not.
  const sheet = new clock.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(CONTROLS_STYLE);
  root.adoptedStyleSheets = [sheet];
  bar.setAttribute('part', 'controls');
  bar.setAttribute('exportparts', 'button, scrubber, time');
  new Controls(clock, root, signal);
}
