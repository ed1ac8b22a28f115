// When particles are born. Doubles reduce the time here, so the shader sees only small numbers however long the page
// has been open.
import { frac, type Frame } from '../../src/index.js';
import { spanOf } from './emitter-values.js';
import { MAX_COUNT, type EmitterValues } from './params.js';

/** Volleys that can be in the air at once. A shorter interval is lengthened. */
const MAX_VOLLEYS = 64;
/** Cycles are counted modulo this, which a 32-bit float holds exactly. */
const CYCLES = 2 ** 23;
/** The turns of two gusts in each round of births. */
const GUSTS = [109 / 64, 179 / 64];

/** Writes the shader's `uBatch` and `uStream`, and calls `draw` with the number of particles for each batch. */
export class Schedule {
  readonly batch = new Float32Array(4);
  readonly stream = new Float32Array(4);

  constructor(private readonly draw: (total: number) => void) {}

  /** The tag's steady stream, or its volleys. */
  regular(v: EmitterValues, { time, period }: Frame): void {
    const count = Math.min(MAX_COUNT, Math.ceil(v.count * v.share));
    if (!count) return;
    if (v.interval) return this.#volleys(v, count, time, period);
    // Under a period, whole numbers of births and gusts fit into it, and particles live as long as ever.
    const round = period || v.lifetime;
    const fit = (rate: number): number => (period ? Math.max(1, Math.round((rate * period) / v.lifetime)) : rate);
    const slots = Math.min(fit(count), 2 * CYCLES);
    const born = Math.min(frac(time / round) * slots, slots - 1e-9);
    const total = period ? Math.min(MAX_COUNT, Math.ceil((v.lifetime * slots) / period)) : count;
    this.#setStream(slots, round / slots, fit(GUSTS[0]), fit(GUSTS[1]));
    const cycle = period ? -1 : frac(Math.floor(time / round) / CYCLES) * CYCLES;
    this.#release(total, cycle, Math.floor(born), (frac(born) * round) / slots);
  }

  burst(count: number, serial: number, age: number): void {
    this.#volley(Math.min(MAX_COUNT, count), CYCLES / 2 + serial, age);
  }

  /** Particles whose births the shader's `uBirths` lists. */
  listed(count: number): void {
    this.#setStream(64, 0, GUSTS[0], GUSTS[1]);
    this.#release(count, 0, -2, 0);
  }

  #volleys(v: EmitterValues, count: number, time: number, period: number): void {
    const span = spanOf(v);
    const wanted = Math.max(v.interval, span / MAX_VOLLEYS);
    const different = period ? Math.max(1, Math.round(period / wanted)) : CYCLES;
    const interval = period ? period / different : wanted;
    const latest = Math.floor(time / interval);
    const since = frac(time / interval) * interval;
    for (let back = Math.min(Math.ceil((span - since) / interval), 2 * MAX_VOLLEYS) - 1; back >= 0; back--)
      this.#volley(count, (((latest - back) % different) + different) % different, since + back * interval - v.delay);
  }

  #volley(count: number, cycle: number, age: number): void {
    this.#setStream(count, 0, GUSTS[0], GUSTS[1]);
    if (count && age >= 0) this.#release(count, cycle, -1, age);
  }

  #setStream(slots: number, gap: number, firstGust: number, secondGust: number): void {
    const { stream } = this;
    stream[0] = slots;
    stream[1] = gap;
    stream[2] = firstGust;
    stream[3] = secondGust;
  }

  #release(total: number, cycle: number, youngest: number, age: number): void {
    const { batch } = this;
    batch[0] = total;
    batch[1] = cycle;
    batch[2] = youngest;
    batch[3] = age;
    this.draw(total);
  }
}
