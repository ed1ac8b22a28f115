import { ownInterval, restScale, type PacedView } from './quality/demand.js';
import { policy } from './quality/policy.js';

/**
 * Why a canvas may be out of date, other than that time passes, from the least to the most pressing: time has jumped,
 * the picture must be drawn again, or there is a new plan.
 */
const CHANGES = ['none', 'time', 'picture', 'plan'] as const;
type Change = (typeof CHANGES)[number];

/** Remembers what one view has last drawn and when, and says from that when it must draw again. */
export class ViewPacer {
  /** The least seconds between its frames, as last worked out. */
  interval = 0;
  #change: Change = 'picture';
  /** The time that its picture goes by, and the time at which that comes to rest. */
  #time = 0;
  #end = Infinity;
  #drawnTime = NaN;
  /** By the policy's beat. */
  #drawnAt = -Infinity;

  constructor(private readonly view: PacedView & { readonly awaited: boolean }) {}

  /** The canvas does not show the present picture, whatever the time. */
  get outdated(): boolean {
    return this.#change === 'picture' || this.#change === 'plan';
  }

  outdate(change: Change): void {
    if (CHANGES.indexOf(change) > CHANGES.indexOf(this.#change)) this.#change = change;
  }

  /** Takes in the frame's time, and says whether time will go on changing the picture. A `live` one never rests. */
  readTime(live: boolean): boolean {
    const { frame, host } = this.view;
    const picture = this.view.picture!;
    const timed = live || !!picture.animated;
    this.#end = (!live && picture.until) || Infinity;
    this.#time = timed ? Math.min(frame.age, this.#end) : 0;
    return timed && frame.rate !== 0 && (this.#time < this.#end || frame.rate < 0 || host.repeats);
  }

  /** Says whether it draws in this frame, and the seconds until it needs another. `inMotion` says that values move. */
  decide(moves: boolean, inMotion: boolean): { draws: boolean; wait: number } {
    const { view } = this;
    const { beat, monitor } = policy;
    if (!moves && view.scale < restScale(view)) this.outdate('picture');
    const onlyTime = moves && !inMotion && this.#change === 'none';
    // An edit to the page's content shows at once, however slowly its effect has been made to run.
    const edited = view.pageContent && this.outdated && !inMotion;
    this.interval = Math.max(ownInterval(view, onlyTime), moves && !edited ? policy.intervalOf(view) : 0);
    const awaited = view.awaited && (this.outdated || !moves);
    const pressing = view.frame.urgent || awaited || (edited && this.#change === 'plan');
    if (moves && monitor.holds && !pressing && !edited) return { draws: false, wait: 0 };
    if (!this.outdated && this.#time === this.#drawnTime) return { draws: false, wait: moves ? 0 : Infinity };
    const wait = pressing ? 0 : beat.waitAfter(this.#drawnAt, this.interval);
    if (wait) return { draws: false, wait };
    return { draws: true, wait: moves ? beat.waitAfter(beat.now, this.interval) : Infinity };
  }

  /** Notes that the frame has been drawn, and says whether a one-off animation has ended with it. */
  drawn(): boolean {
    const ended = this.#time === this.#end && this.#drawnTime < this.#end;
    this.#change = 'none';
    this.#drawnTime = this.#time;
    this.#drawnAt = policy.beat.now;
    return ended;
  }
}
