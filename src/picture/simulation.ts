import { isReducedMotion, type Frame } from '../core/frame.js';
import type { Key } from '../core/identity.js';
import type { Scope } from '../core/scope.js';
import { pageTime } from '../time/page-clock.js';
import { FloatBuffers, type BufferOptions } from './simulation-buffers.js';
import { StepBatches } from './step-batches.js';

/** Steps in a second of a tag's time. */
const STEP_RATE = 60;
/** The seconds that one step stands for. */
export const STEP = 1 / STEP_RATE;
/** The most steps that are made up for: one minute's, and step 0. */
const MOST_REPLAYED = 60 * STEP_RATE + 1;
/** The most steps that a playing simulation with a `replay` takes in a frame, at normal speed. It leaves out the rest. */
const MOST_IN_A_FRAME = 4;
/** This many steps in a frame are ordinary, and are not timed. */
const UNTIMED = 4;
/** The milliseconds of one frame that go to catching up. A paused tag shows nothing else, so it can take longer. */
const SHORT_SLICE = 12;
const LONG_SLICE = 40;
/** The batches that a playing simulation with a `replay` has for that, before it leaves out what is still owed. */
const REPLAY_BATCHES = 5;
/** Time that is further than this many seconds from where playing would have taken it has been sought. */
const SEEK = 0.1;

export interface SimulationOptions {
  /** Tells it from the tag's other simulations. Its state lasts from plan to plan for as long as the key is the same. */
  readonly key: Key;
  readonly buffers: readonly BufferOptions[];
  /** A seek replays only this many seconds, from rest. Unless given, it replays everything from time 0. */
  readonly replay?: number;
}

/** What a simulation is told in each frame. */
export interface SimulationRun {
  /** Draws the buffers once. `count` steps have gone before, and `time` is this one's, in seconds. */
  step(count: number, time: number): void;
  /** Stands for the values that the steps read. When it changes, a paused tag replays. */
  readonly values?: string;
  /** Input has gone into the state that no replay would bring back. */
  readonly live?: boolean;
  /** The times between which it moves: always, unless given. Outside them it rests, and holds no memory. */
  readonly from?: number;
  readonly until?: number;
  /** Called when steps are left out, because they are past the limit of a replay. */
  skipping?(): void;
  /** For an export: the same simulation on the page, to go on from when a replay is past the limit. */
  readonly original?: Simulation;
}

/** The seconds since time 0: the age, but the time in a loop and in the still of reduced motion. */
const runningTime = (frame: Frame): number =>
  Math.max(0, frame.period || isReducedMotion(frame) ? frame.time : frame.age);

/** How many steps lie between time 0 and a time. The nudge keeps a time of exactly n/60 in step n, however it was rounded. */
const stepsBy = (time: number): number => Math.floor(time * STEP_RATE + 1e-6) + 1;

/** Buffers that depend on their own past. Fixed steps make them a function of time all the same. */
export class Simulation extends FloatBuffers {
  /** The steps that the buffers have been through. */
  count = 0;
  /** The steps by which time is ahead of that count for good. */
  #skipped = 0;
  /** What the last frame asked for, and when. */
  readonly #last = { due: 0, time: 0, rate: 0, pageTime: 0, values: '' };
  /** A loop's cross-fade comes back to the end of the period in every round, so the state there is kept. */
  readonly #mark = new FloatBuffers(this.buffers);
  #markAt = 0;
  readonly #batches = new StepBatches();
  #replayBatchesLeft = 0;
  #due = 0;
  #until = Infinity;
  #restTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly options: SimulationOptions,
    private readonly redraw: () => void,
  ) {
    super(options.buffers);
  }

  /** The time of the last step, in seconds. */
  get time(): number {
    return (this.#reached - 1) / STEP_RATE;
  }

  /** How many steps the present frame has left, the one under way included. */
  get stepsLeft(): number {
    return this.#due - this.#reached + 1;
  }

  /**
   * Steps towards a frame's time, and asks for another frame if that takes too long for one. Says whether the buffers
   * can be read, which they cannot at rest.
   */
  advance(frame: Frame, run: SimulationRun): boolean {
    const { from = -Infinity, until = Infinity, values = '' } = run;
    const time = this.options.replay === undefined ? runningTime(frame) : frame.time;
    const due = stepsBy(time);
    const moves = time >= from && time < until;
    clearTimeout(this.#restTimer);
    this.#until = until;
    this.#due = due;
    if (!moves) this.dispose();
    const arrived = !moves || this.#catchUp(frame, run, due);
    Object.assign(this.#last, { due, time, rate: frame.rate, pageTime: pageTime(), values });
    if (!arrived) this.redraw();
    return moves;
  }

  /** A tag that has scrolled out of sight gets no frame in which to come to rest. */
  idle(): void {
    const { time, rate } = this.#last;
    const left = (this.#until - time) / rate;
    clearTimeout(this.#restTimer);
    if (this.intact && left > 0 && left < Infinity) this.#restTimer = setTimeout(() => this.dispose(), 1000 * left);
  }

  override dispose(): void {
    super.dispose();
    this.#mark.dispose();
    clearTimeout(this.#restTimer);
  }

  get #reached(): number {
    return this.count + this.#skipped;
  }

  /** Says whether it got to the step that is `due`. */
  #catchUp(frame: Frame, run: SimulationRun, due: number): boolean {
    const last = this.#last;
    const first = this.#firstStep(frame, run, due);
    const forgets = this.options.replay !== undefined && !(frame.period && run.until === undefined);
    const resized = !this.fits(frame);
    const changed = (run.values ?? '') !== last.values;
    // Steps cannot be undone, so the state holds while time runs backwards.
    const holds = frame.rate < 0 && this.intact;
    const sought = !holds && (due < this.#reached || (forgets && this.#jumped(frame, due)));
    const edited = !run.live && ((resized && !(forgets && frame.rate)) || (changed && !frame.rate && due === last.due));
    const markAt = frame.period && !forgets ? stepsBy(frame.period) : 0;
    if (resized || changed || markAt !== this.#markAt) this.#mark.dispose();
    this.#markAt = markAt;

    const restarts = !this.intact || (due - first <= MOST_REPLAYED && (sought || edited));
    if (restarts) {
      const marked = this.#mark.intact && due >= markAt;
      this.reset(frame, marked ? this.#mark : undefined);
      this.count = marked ? markAt - first : 0;
      this.#skipped = first;
      this.#replayBatchesLeft = forgets ? REPLAY_BATCHES : 0;
    } else if (resized) this.reset(frame, this);
    if (holds && this.count) return true;

    const owed = due - this.#reached;
    if (owed < 0 || owed > MOST_REPLAYED) this.#giveUp(frame, run, due);
    else if (forgets && !this.#replayBatchesLeft && (frame.rate || last.rate)) {
      // After a stall, or on a device that cannot keep up, it slows down and does not fall ever further behind.
      const most = MOST_IN_A_FRAME * Math.max(1, Math.ceil(last.rate));
      this.#skipped += Math.max(0, owed - most);
    }
    this.#runBatch(frame, run, due);
    const arrived = this.#reached >= due;
    if (arrived) this.#replayBatchesLeft = 0;
    return arrived;
  }

  /** The step at which a replay starts. A loop must end the same in every round, so it counts back from time 0. */
  #firstStep(frame: Frame, { from = -Infinity, until }: SimulationRun, due: number): number {
    const { replay } = this.options;
    if (replay === undefined) return 0;
    const end = frame.period && until === undefined ? 0 : due;
    return Math.max(end - Math.round(replay * STEP_RATE), stepsBy(from) - 1);
  }

  /** Whether time has been set, and has not just run on. The frames of a clip run on from one another. */
  #jumped({ time, rate, exported }: Frame, due: number): boolean {
    const last = this.#last;
    const passed = time - last.time;
    if (exported) return passed > this.options.replay!;
    if (!rate && !last.rate) return due !== last.due;
    // The rate may have changed at any moment between the two frames.
    const elapsed = pageTime() - last.pageTime;
    return passed > Math.max(rate, last.rate) * elapsed + SEEK;
  }

  /** Gives up on the steps that are owed, and goes on from the last state. */
  #giveUp(frame: Frame, run: SimulationRun, due: number): void {
    const { original } = run;
    if (!this.count && original?.intact) {
      this.reset(frame, original);
      this.count = original.count;
    }
    this.#skipped = due - Math.max(1, this.count);
    run.skipping?.();
  }

  /** Takes one frame's share of the steps that are owed. Buffers that have just been emptied never wait for theirs. */
  #runBatch(frame: Frame, run: SimulationRun, due: number): void {
    const owed = due - this.#reached;
    if (owed <= UNTIMED) return this.#runTo(frame, run, due);
    if (this.#batches.busy && this.count) return;
    const milliseconds = frame.rate && !this.#replayBatchesLeft ? SHORT_SLICE : LONG_SLICE;
    this.#batches.run(owed, milliseconds, (steps) => this.#runTo(frame, run, this.#reached + steps));
    this.#replayBatchesLeft = Math.max(0, this.#replayBatchesLeft - 1);
  }

  #runTo(frame: Frame, run: SimulationRun, step: number): void {
    while (this.#reached < step) {
      this.count++;
      run.step(this.count - 1, this.time);
      if (!this.#markAt || this.#reached !== this.#markAt) continue;
      this.#mark.buffers = this.buffers;
      this.#mark.reset(frame, this);
    }
  }
}

/** This tag's own simulation: float buffers that advance by fixed steps, rest when nothing moves, and replay after a seek. */
export function simulation(scope: Scope, options: SimulationOptions): Simulation {
  const formats = options.buffers.map(({ half, channels, mipmaps }) => [!!half, channels, !!mipmaps]);
  const key: Key = ['simulation', options.key, `${formats}`, `${options.replay}`];
  const state = scope.own(key, () => new Simulation(options, scope.redraw));
  state.buffers = options.buffers;
  scope.gates.push(state);
  return state;
}
