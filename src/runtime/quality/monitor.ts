import { gpu, isLost } from '../../gl/context.js';
import { COSTLY } from './cost.js';
import { SLOW_FRAME } from './governor.js';
import { secondsSince, splitIntoGroups, Timing } from './timing.js';

/** The least seconds between two timings. While they change nothing that grows, by at most this factor. */
const TIMING_SECONDS = 0.5;
const MOST_PATIENCE = 32;
/** A costly tag holds up the page when it is timed too. So timing takes at most this share of the time. */
const SHARE_OF_TIME = 0.1;
/** A driver may compile at a program's first draw, this many frames behind the page. That is not the tag's cost. */
const FRAMES_BEHIND = 3;
/** After a frame this long, in seconds, there is no waiting for a second slow one. */
const STALL = 0.4;

/** What the monitor needs of the policy that it measures for. */
export interface Judge<View> {
  /** It has been made to give way by itself, and so is timed by itself, to see whether it still must. */
  givesWay(view: View): boolean;
  /** It may be drawn smaller, or not at all. A page that has no such view is timed only when it stalls. */
  adapts(view: View): boolean;
  /** Something is being held back for the sake of the page. */
  readonly restricts: boolean;
  /** Takes in the seconds that each view took, and says whether that has changed anything. */
  judge(costs: Map<View, number>, stalled?: number): boolean;
}

/** Decides when the moving views are timed. On a page that keeps up it does nothing. */
export class Monitor<View> {
  /** Drawing the tags is a large part of a slow frame. It is not under a 30 Hz cap, or when the page's own script is slow. */
  toBlame = false;
  timing?: Timing<View>;
  #timedAt = -Infinity;
  /** The seconds for which the last timing kept the GPU at work. */
  #timedFor = 0;
  #slowFrames = 0;
  /** Timings in a row that have changed nothing, with this many views. */
  #fruitless = 0;
  #count = 0;
  /** `gpu.links` when it last changed, and the frames since. */
  #links = 0;
  #sinceLink = 0;
  /** The frame that is being timed as a whole. */
  #suspect?: 'slow' | 'stalled';

  constructor(private readonly policy: Judge<View>) {}

  /** The moving views must keep their pictures. After a stall, each frame more would put off the answer for as long. */
  get holds(): boolean {
    return !!this.timing || this.#suspect === 'stalled';
  }

  /** Counts a frame at `now` that came after `seconds`, and whose drawing began at `start`, a `performance.now()`. */
  frameDrawn(now: number, seconds: number, start: number, moving: readonly View[]): void {
    this.#sinceLink = gpu.links === this.#links ? this.#sinceLink + 1 : 0;
    this.#links = gpu.links;
    if (this.timing) {
      this.timing.frameDrawn(start);
      this.#timedAt = now;
      return;
    }
    if (moving.length !== this.#count) this.#fruitless = 0;
    this.#count = moving.length;
    // A GPU that is a frame behind lets a quick frame through between slow ones, so one of those does not clear the count.
    const late = seconds > SLOW_FRAME && moving.some((view) => this.policy.adapts(view));
    this.#slowFrames = late ? Math.min(3, this.#slowFrames + 1) : Math.max(0, this.#slowFrames - 0.5);
    const slow = (this.#slowFrames >= 2 && late) || seconds > STALL;
    if (!(slow || this.policy.restricts) || !moving.length || this.#suspect || this.#sinceLink < FRAMES_BEHIND) return;
    const patience = Math.min(MOST_PATIENCE, 4 ** Math.max(0, this.#fruitless - 1));
    if (now - this.#timedAt < TIMING_SECONDS * Math.max(patience, slow ? 1 : 5)) return;
    if (this.policy.restricts && now - this.#timedAt < this.#timedFor / SHARE_OF_TIME) return;
    this.#timedAt = now;
    this.#fruitless++;
    void this.#investigate(seconds, start, [...moving]);
  }

  /** Times these groups, unless others are being timed. `use` gets the costs if nothing has spoilt them. */
  async time(groups: View[][], use: (costs: Map<View, number>) => void): Promise<void> {
    if (this.timing) return;
    const { links, epoch } = gpu;
    const timing = new Timing<View>();
    this.timing = timing;
    const costs = await timing.run(groups);
    if (this.timing !== timing) return;
    this.timing = undefined;
    this.#timedFor = [...costs.values()].reduce((sum, seconds) => sum + seconds, 0);
    this.#slowFrames = 0;
    if (gpu.links === links && gpu.epoch === epoch && !isLost()) use(costs);
  }

  /** Gives up any timing, because the loop has stopped or must draw. */
  cancel(): void {
    this.timing = undefined;
    this.#slowFrames = 0;
    this.#count = 0;
  }

  /** First times the frame as it was drawn, which shows on no screen. Only if that is slow do the views take turns. */
  async #investigate(frameSeconds: number, start: number, views: View[]): Promise<void> {
    const { policy } = this;
    this.#suspect = frameSeconds > STALL ? 'stalled' : 'slow';
    const whole = await secondsSince(start);
    this.#suspect = undefined;
    this.toBlame = whole > Math.max(COSTLY, Math.min(frameSeconds / 2, 1 / 50));
    const stopped = !this.#count;
    if (stopped || !(this.toBlame || policy.restricts)) return;
    const singles = views.filter((view) => policy.givesWay(view)).map((view) => [view]);
    const others = splitIntoGroups(views.filter((view) => !policy.givesWay(view)));
    await this.time([...singles, ...others], (costs) => {
      if (policy.judge(costs, frameSeconds > STALL ? frameSeconds : undefined)) this.#fruitless = 0;
    });
  }
}
