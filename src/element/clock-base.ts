import { withGetters } from '../core/with-getters.js';
import type { PropertyValues } from '@lit/reactive-element';
import { findAudio } from '../input/sound/listener.js';
import { isMediaElement, type AudioInput, type AudioSource } from '../input/sound/source.js';
import type { Params, Properties } from '../params/param.js';
import type { Clock } from '../time/clocks.js';
import { pageTime } from '../time/page-clock.js';
import { fitTime, stillOf, timeLeft, type Span } from '../time/span.js';
import { Timeline } from '../time/timeline.js';
import { adoptStyle } from '../dom/box-style.js';
import { watchPage } from '../dom/watch.js';
import {
  clockParams,
  type ClockClass,
  type ClockDefinition,
  type ClockElement,
  type ClockLink,
  type TimeSource,
} from './clock-definition.js';
import { addClock, relinkAll, viewsOf, wakeGroup } from './clock-group.js';
import { register } from './define.js';
import type { Tag } from './tag.js';
import { warnOfMistypedAttributes } from './stray-attributes.js';
import { TimedElement } from './timed-element.js';

/** Some browsers report a media time only every 40 ms. The clock runs smoothly on until it is this many seconds out. */
const DRIFT = 0.06;
/** A source whose time is off by more than this many seconds has been sought, and has not just drifted. */
const LEAST_JUMP = 0.5;
/** `setTimeout` fires at once when given more than 24 days. */
const LONGEST_WAIT = 86400;

/** The class behind every clock tag. It keeps a timeline of its own, and sets it by its source if it has one. */
class ClockBase extends TimedElement {
  static clock: ClockDefinition;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  readonly #timeline = new Timeline();
  readonly #span: Span = { duration: 0, loop: false };
  readonly #clock: Clock & { rate: number; duration: number; seeks: number };
  #source?: TimeSource;
  #link?: AbortController;
  /** The values that `attach` last ran with. */
  #attached = '';
  #work: Promise<unknown>[] = [];
  #sought = false;
  #held = false;
  #checkedAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    const clock = { rate: 0, duration: 0, seeks: 0, audio: () => this.#audio() };
    this.#clock = withGetters(clock, { time: () => this.#read() });
    this.#timeline.setRate(0);
    addClock(this, this.#clock);
  }

  override get currentTime(): number {
    if (this.isUpdatePending) this.#measure();
    return this.#read();
  }

  override set currentTime(input: unknown) {
    this.#sought = this.setParam('currentTime', input);
    const time = this.getParam('currentTime') as number;
    this.#timeline.seek(pageTime(), time);
    this.#clock.seeks++;
    if (this.#source) this.#source.time = time;
    this.timeChanged();
  }

  override get paused(): boolean {
    return this.#source?.player ? this.#source.player.paused || this.playback.still : super.paused;
  }

  override set paused(input: unknown) {
    const player = this.#source?.player;
    if (!player) super.paused = input;
    else if (input !== null && input !== undefined && clockParams.paused.parse(input)) player.pause();
    else player.play().catch((error: Error) => error.name === 'AbortError' || this.emit('error', error));
    if (player) this.applyPlayback();
  }

  override get playbackRate(): number {
    return this.#source?.player?.playbackRate ?? super.playbackRate;
  }

  override set playbackRate(input: unknown) {
    super.playbackRate = input;
    try {
      if (this.#source?.player) this.#source.player.playbackRate = super.playbackRate;
    } catch {
      this.emit('error', new RangeError(`the media cannot play at the rate ${super.playbackRate}`));
    }
  }

  get duration(): number {
    return this.#source?.duration ?? (this.getParam('duration') as number);
  }

  set duration(input: unknown) {
    this.setParam('duration', input);
  }

  get ended(): boolean {
    const time = this.currentTime;
    return !timeLeft(this.#span, time, this.playbackRate || 1);
  }

  async whenRendered(): Promise<void> {
    // Tags made by the running script join their clock once it has ended.
    await new Promise((resolve) => setTimeout(resolve));
    await Promise.all([
      ...this.#work,
      ...Array.from(viewsOf(this.#clock), ({ element }) => (element as Tag).whenRendered()),
    ]);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'id') relinkAll();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyle(this.shadowRoot!, ':host{display:block}:host([hidden]){display:none}');
    this.requestUpdate();
    relinkAll();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#link?.abort();
    this.#attached = '';
    relinkAll();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    root.append(document.createElement('slot'));
    return root;
  }

  protected override firstUpdated(): void {
    warnOfMistypedAttributes(this);
  }

  protected override updated(changed: PropertyValues): void {
    const { params, attach } = (this.constructor as typeof ClockBase).clock;
    const values = JSON.stringify(['duration', ...Object.keys(params)].map((name) => this.getParam(name)));
    if (this.isConnected && values !== this.#attached) {
      this.#attached = values;
      this.#link?.abort();
      this.#work = [];
      this.#source = undefined;
      this.#held = false;
      this.#source = attach(this as unknown as ClockElement & Properties<Params>, this.#newLink());
      const watch = watchPage({ element: this, needed: () => this.css.live, check: () => this.css.check() });
      this.#link!.signal.addEventListener('abort', watch.stop);
    }
    super.updated(changed);
  }

  protected override valuesChanged(): void {
    this.requestUpdate();
  }

  protected override timeChanged(): void {
    const source = this.#source;
    const span = this.#span;
    const clock = this.#clock;
    const now = pageTime();
    const { still, started } = this.playback;
    const held = still || this.playback.held || this.#held || !this.hasUpdated || (this.paused && !source?.player);
    const rate = held ? 0 : (source?.rate ?? this.playbackRate);
    let time = clock.rate ? fitTime(span, this.#timeline.at(now)) : this.#timeline.at(now);
    this.#measure();
    if (still && !this.#sought) time = this.hasUpdated ? stillOf(span) : 0;
    else if (source && !held) time = source.time;
    // As in a media element, playing from the end starts over.
    else if (!clock.rate && !timeLeft(span, time, rate) && (started || !this.#sought))
      time = rate > 0 ? 0 : span.duration;
    if (Math.abs(time - this.#timeline.at(now)) > LEAST_JUMP) clock.seeks++;
    clock.rate = rate;
    this.#timeline.setRate(rate);
    this.#timeline.seek(now, time);
    clearTimeout(this.#timer);
    const left = source || !this.isConnected ? Infinity : timeLeft(span, time, rate);
    if (left < Infinity) this.#timer = setTimeout(this.#end, Math.min(left, LONGEST_WAIT) * 1000);
    wakeGroup(clock);
    if (this.hasUpdated) this.emit('timeupdate');
  }

  #newLink(): ClockLink {
    this.#link = new AbortController();
    const release = (): void => {
      this.#held = false;
      this.applyPlayback();
    };
    return {
      signal: this.#link.signal,
      changed: () => this.applyPlayback(),
      ended: () => this.emit('ended'),
      hold: () => {
        this.#held = true;
        return release;
      },
      wait: (work) => this.#work.push(work.catch((error) => this.emit('error', error))),
    };
  }

  #audio(): AudioSource | undefined {
    const { params } = this.constructor as typeof ClockBase;
    const input = params.audio.kind === 'audio' && (this.getParam('audio') as AudioInput | null);
    if (input) return findAudio(this, input);
    const player = this.#source?.player;
    return isMediaElement(player) ? player : undefined;
  }

  #measure(): void {
    this.#clock.duration = this.duration;
    this.#span.duration = this.#clock.duration;
    this.#span.loop = !this.#source && (this.getParam('loop') as boolean);
  }

  #read(): number {
    const now = pageTime();
    const { rate } = this.#clock;
    // The source is asked once a frame, so that all tags get the same answer.
    if (this.#source && rate && now !== this.#checkedAt) {
      const { time } = this.#source;
      this.#checkedAt = now;
      if (Math.abs(time - this.#timeline.at(now)) > DRIFT * Math.max(1, rate)) this.#timeline.seek(now, time);
    }
    return fitTime(this.#span, this.#timeline.at(now));
  }

  readonly #end = (): void => {
    if (!this.ended) return this.timeChanged();
    this.pause();
    this.emit('ended');
  };
}

/** Makes a tag that gives its time to the tags inside it and to those that name it, and returns its class. */
export function defineClock<P extends Params>(tag: string, definition: ClockDefinition<P>): ClockClass<P> {
  class GroupClock extends ClockBase {
    static override clock = definition as unknown as ClockDefinition;
  }
  GroupClock.declare({ ...clockParams, ...definition.params });
  return register(tag, GroupClock) as unknown as ClockClass<P>;
}
