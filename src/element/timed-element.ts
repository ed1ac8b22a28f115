import type { PropertyValues } from '@lit/reactive-element';
import { pauseListeners, settings } from '../core/settings.js';
import { isMotion } from '../input/motions/grammar.js';
import { playbackParams } from '../stack/common-params.js';
import { Playback, reducedMotion } from './playback.js';
import { ParamElement } from './param-element.js';

/** Adds the playback members. Its table must include `playbackParams`. */
export class TimedElement extends ParamElement {
  static stillTime = 1;

  readonly playback = new Playback((this.constructor as typeof TimedElement).stillTime);
  #wasPaused = false;

  play(): void {
    this.playback.motionAllowed = true;
    this.paused = false;
  }

  pause(): void {
    this.paused = true;
  }

  get paused(): boolean {
    return (this.getParam('paused') as boolean) || this.playback.still || this.playback.held;
  }

  set paused(input: unknown) {
    this.setParam('paused', input);
    const paused = this.getParam('paused') as boolean;
    const attribute = this.getAttribute('paused');
    this.applyPlayback();
    // The attribute follows the property, so that CSS can see it and setting it again has an effect.
    if (input === attribute) return;
    if (paused) this.setAttribute('paused', '');
    else if (attribute !== null) this.removeAttribute('paused');
  }

  get currentTime(): number {
    return this.playback.time;
  }

  set currentTime(input: unknown) {
    // The offset is added to what the attribute says, while the property reads back as it was set.
    const offset = input === this.getAttribute('current-time') ? 0 : this.playback.offset;
    const usable = this.setParam('currentTime', input);
    this.playback.seek(usable ? (this.getParam('currentTime') as number) - offset : undefined);
    this.timeChanged();
  }

  get playbackRate(): number {
    return this.getParam('playbackRate') as number;
  }

  set playbackRate(input: unknown) {
    this.setParam('playbackRate', input);
    this.applyPlayback();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    reducedMotion().addEventListener('change', this.#motionChanged);
    pauseListeners.add(this.#motionChanged);
    this.#motionChanged();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    reducedMotion().removeEventListener('change', this.#motionChanged);
    pauseListeners.delete(this.#motionChanged);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.applyPlayback();
    this.playback.started = true;
  }

  /** Fires an event that does not bubble, after the running script, as media elements do. */
  emit(type: string, error?: Error): void {
    const message = error && `<${this.localName}>: ${error.message ?? error}`;
    if (message) console.error(message);
    queueMicrotask(() => this.dispatchEvent(message ? new ErrorEvent(type, { message, error }) : new Event(type)));
  }

  /** The time, or how it passes, has changed. */
  protected timeChanged(): void {}

  protected applyPlayback(): void {
    // A motion on the time takes the place of playback.
    const driven = isMotion(this.givenValue('currentTime'), playbackParams.currentTime);
    this.playback.set(driven || (this.getParam('paused') as boolean), this.playbackRate);
    if (driven) this.playback.seek(this.getParam('currentTime') as number);
    const { paused } = this;
    if (paused !== this.#wasPaused && this.isConnected) this.emit(paused ? 'pause' : 'play');
    this.#wasPaused = paused;
    this.timeChanged();
  }

  readonly #motionChanged = (): void => {
    this.playback.reduced = reducedMotion().matches;
    this.playback.setPagePaused(settings.paused);
    if (this.hasUpdated) this.applyPlayback();
  };
}
