// Sound that can only be heard as it happens. It is tapped by an analyser that leads nowhere, so nothing is rerouted.
import { pageTime } from '../../time/page-clock.js';
import { LEAD, measureLoudness, MEMORY, STEP } from './loudness.js';
import { Recording } from './recording.js';
import type { Analysis, Band, Report } from './source.js';

const BANDS: Band[] = ['all', 'bass', 'treble'];
/** A third of a second at 48 kHz. Between frames that are further apart, some sound goes unmeasured. */
const TAPPED_SAMPLES = 16384;
/** The ring of steps leaves room for a motion's delay. */
const KEPT_STEPS = Math.round((2 * MEMORY) / STEP);
/** A browser lets an audio context start on one of these. */
const GESTURES = ['pointerup', 'keydown', 'click'];

class LiveRecording extends Recording {
  readonly isLive = true;
  readonly #samples = new Float32Array(TAPPED_SAMPLES);
  readonly #rings = new Map(BANDS.map((band) => [band, new Float32Array(KEPT_STEPS)]));
  /** The newest step that has been measured, counted in page time. */
  #step = -Infinity;

  /** `isOn` says whether anything can come from the analyser's inputs. */
  constructor(
    private readonly analyser: AnalyserNode,
    private readonly isOn: () => boolean,
  ) {
    super();
    analyser.fftSize = TAPPED_SAMPLES;
  }

  get playing(): boolean {
    return this.analyser.context.state === 'running' && this.isOn();
  }

  loads(): boolean {
    return false;
  }

  protected timeOf(): number {
    const step = Math.floor(pageTime() / STEP);
    if (step > this.#step) this.#measureUpTo(step);
    return step * STEP;
  }

  protected loudnessAt(band: Band, step: number): number {
    const kept = step >= 0 && step <= this.#step && step > this.#step - KEPT_STEPS;
    return kept ? this.#rings.get(band)![step % KEPT_STEPS] : 0;
  }

  protected samplesBefore(): Float32Array {
    return this.#samples;
  }

  #measureUpTo(newest: number): void {
    const rate = this.analyser.context.sampleRate;
    // An analyser that has stopped keeps giving its last samples.
    if (this.playing) this.analyser.getFloatTimeDomainData(this.#samples);
    else this.#samples.fill(0);
    const missed = Math.min(newest - this.#step, KEPT_STEPS);
    const measured = Math.max(1, Math.min(missed, Math.floor((TAPPED_SAMPLES / rate - LEAD) / STEP)));
    const loudness = measureLoudness(
      this.#samples.subarray(-Math.round((measured * STEP + LEAD) * rate)),
      rate,
      measured,
    );
    for (const [band, ring] of this.#rings)
      for (let age = 0; age < missed && age <= newest; age++)
        ring[(newest - age) % KEPT_STEPS] = loudness[band][measured - 1 - age] ?? 0;
    this.#step = newest;
  }
}

export function tapNode(node: AudioNode, report: Report, signal: AbortSignal): Analysis {
  if (node.numberOfOutputs === 0) throw new Error('the AudioNode has no output. Give the node that leads into it.');
  const analyser = node.context.createAnalyser();
  node.connect(analyser);
  node.context.addEventListener('statechange', report.changed, { signal });
  signal.addEventListener('abort', () => {
    try {
      node.disconnect(analyser);
    } catch {
      // Its owner has disconnected it from everything.
    }
  });
  return new LiveRecording(analyser, () => true);
}

/** The page's one context for streams. It is closed when the last of them has lost its listeners. */
let shared: { context: AudioContext; users: number } | undefined;

function streamContext(signal: AbortSignal): AudioContext {
  const held = shared ?? { context: new AudioContext(), users: 0 };
  const resume = (): void => void held.context.resume().catch(() => {});
  shared = held;
  held.users++;
  resume();
  for (const type of GESTURES) addEventListener(type, resume, { capture: true, passive: true, signal });
  signal.addEventListener('abort', () => {
    held.users--;
    if (held.users > 0) return;
    shared = undefined;
    void held.context.close();
  });
  return held.context;
}

/** Listens to all of a stream's audio tracks, also those that come later. `isOn` can hold it silent. */
export function tapStream(stream: MediaStream, report: Report, signal: AbortSignal, isOn = () => true): Analysis {
  const context = streamContext(signal);
  const analyser = context.createAnalyser();
  const taps = new Map<MediaStreamTrack, AudioNode>();

  /** A script that adds or stops a track fires no event, so this also runs for each frame. */
  function followTracks(): boolean {
    const live: MediaStreamTrack[] = stream.getAudioTracks().filter((track) => track.readyState === 'live');
    for (const [track, tap] of taps) {
      if (live.includes(track)) continue;
      tap.disconnect();
      taps.delete(track);
    }
    for (const track of live) {
      if (taps.has(track)) continue;
      const tap = context.createMediaStreamSource(new MediaStream([track]));
      tap.connect(analyser);
      taps.set(track, tap);
    }
    return live.length > 0;
  }

  stream.addEventListener('addtrack', report.changed, { signal });
  context.addEventListener('statechange', report.changed, { signal });
  signal.addEventListener('abort', () => taps.forEach((tap) => tap.disconnect()));
  return new LiveRecording(analyser, () => followTracks() && isOn());
}
