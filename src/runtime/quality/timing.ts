import { whenGpuDone } from '../../gl/fence.js';
import { COSTLY } from './cost.js';

/** Many tags are timed in this many groups, so that they stand still for only a few frames. */
const GROUPS = 6;

export function splitIntoGroups<T>(items: readonly T[]): T[][] {
  const size = Math.ceil(items.length / GROUPS);
  const groups = [];
  for (let i = 0; i < items.length; i += size) groups.push(items.slice(i, i + size));
  return groups;
}

/** The seconds from `start`, a `performance.now()`, until all that has been drawn is done. */
export const secondsSince = async (start: number): Promise<number> => ((await whenGpuDone()) - start) / 1000;

/**
 * Finds what views cost without stalling the page. For a few frames the moving views keep their pictures. Each of those
 * frames draws one group of them unseen, and a fence says when the GPU has finished it.
 */
export class Timing<View> {
  /** The views to draw in the next frame. There are none while the GPU is at work. */
  group: readonly View[] = [];
  #onDrawn?: (start: number) => void;

  /** The loop has drawn a frame, which it began to draw at `start`. */
  frameDrawn(start: number): void {
    this.#onDrawn?.(start);
    this.#onDrawn = undefined;
    this.group = [];
  }

  /** Gives the seconds that each view takes to draw. Members of a group get equal shares. */
  async run(groups: readonly View[][]): Promise<Map<View, number>> {
    // The first empty frame lets earlier work drain. The second shows how long a fence takes to answer behind nothing.
    const latency = Math.min(await this.#timeFrame([]), await this.#timeFrame([]));
    const costs = new Map<View, number>();
    await this.#timeGroups(groups, latency, costs);
    return costs;
  }

  async #timeGroups(groups: readonly View[][], latency: number, costs: Map<View, number>): Promise<void> {
    const seconds = [];
    for (const group of groups) seconds.push(Math.max(0, (await this.#timeFrame(group)) - latency));
    const usual = groups.length > 1 ? Math.min(...seconds) : Infinity;
    for (const [n, group] of groups.entries()) {
      const hidesCostlyView = group.length > 1 && seconds[n] > COSTLY + 2 * usual;
      if (hidesCostlyView) await this.#timeGroups(splitIntoGroups(group), latency, costs);
      else for (const view of group) costs.set(view, seconds[n] / group.length);
    }
  }

  #timeFrame(group: readonly View[]): Promise<number> {
    this.group = group;
    return new Promise((resolve) => {
      this.#onDrawn = (start) => resolve(secondsSince(start));
    });
  }
}
