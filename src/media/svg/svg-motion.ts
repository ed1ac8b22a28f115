// An SVG image starts its animations when it is drawn, so a logo that fades in would be blank. These functions move
// every start into the past, and the browser works out what is left once all have run.
import { inSlices } from '../../core/slices.js';
import { element, mentions, type SvgNode } from './svg-node.js';
import { serializeAll } from './svg-tree.js';

const SMIL = /^(animate|animateTransform|animateMotion|set)$/;
/** In seconds. */
const LONG_AGO = 100_000;
/** The side, in pixels, of the pictures that tell how much of a looping drawing shows. */
const THUMBNAIL = 48;
const UNITS: Record<string, number> = { '': 1, s: 1, ms: 0.001, min: 60, h: 3600 };

export const isSmil = ({ name }: { name: string }): boolean => SMIL.test(name);

export const mayMove = (nodes: SvgNode[]): boolean => nodes.some(isSmil) || mentions(nodes, /@(-\w+-)?keyframes/);

/** A clock value such as `2s`, `-300ms` or `01:30` in seconds, or NaN. */
function seconds(text = ''): number {
  const [, sign, clock, unit = ''] = /^([-+]?)([\d.:]+)(ms|s|min|h)?$/.exec(text.replace(/\s/g, '')) ?? [];
  const value = clock?.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
  return (sign === '-' ? -value : value) * UNITS[unit];
}

function activeLength({ attributes: { dur, repeatCount, repeatDur } }: SvgNode): number {
  if (repeatCount === 'indefinite' || repeatDur === 'indefinite') return Infinity;
  return seconds(repeatDur) || seconds(dur) * (Number(repeatCount) || 1) || Infinity;
}

/** When each animation first begins. It is NaN for one that waits for an event, as an image has none. */
function beginnings(animations: SvgNode[]): Map<SvgNode, number> {
  const byId = new Map(animations.map((node) => [node.attributes.id, node]));
  const known = new Map<SvgNode, number>();
  const timeOf = (text: string): number => {
    const [, id, edge, offset] = /^\s*(\S+?)\.(begin|end)\s*([-+].*)?$/.exec(text) ?? [];
    const other = id && byId.get(id);
    if (!other) return seconds(text);
    return beginOf(other) + (edge === 'end' ? activeLength(other) : 0) + (offset ? seconds(offset) : 0);
  };
  const beginOf = (node: SvgNode): number => {
    if (!known.has(node)) {
      // A chain that comes back to this animation finds this entry, which ends the recursion.
      known.set(node, NaN);
      known.set(node, (node.attributes.begin || '0').split(';').map(timeOf).find(Number.isFinite) ?? NaN);
    }
    return known.get(node)!;
  };
  animations.forEach(beginOf);
  return known;
}

/**
 * Returns a function that ends every SMIL animation among `nodes`, and stops endless ones `phase` of the way through.
 * It gives the `<style>` that does the same for CSS.
 */
function settler(nodes: SvgNode[]): (phase: number) => SvgNode {
  const inOrder = [...beginnings(nodes.filter(isSmil))].filter(([, at]) => !isNaN(at)).sort((a, b) => a[1] - b[1]);
  const endless: SvgNode[] = [];
  for (const [rank, [node]] of inOrder.entries()) {
    const { attributes } = node;
    const ends = activeLength(node) < Infinity || seconds(attributes.end) >= 0;
    if (!ends && seconds(attributes.dur) > 0 && node.name !== 'set') endless.push(node);
    // One that ended before time 0 would be ignored, so each is in its last instant. The last to begin wins.
    attributes.begin = ends && attributes.fill !== 'freeze' ? 'indefinite' : `${(rank + 1) / 100 - LONG_AGO}s`;
    // So slow a pace holds it still, however long the image takes to load.
    Object.assign(attributes, { dur: `${LONG_AGO}s`, fill: 'freeze' });
    for (const name of ['end', 'repeatCount', 'repeatDur']) delete attributes[name];
  }
  return (phase) => {
    for (const { attributes } of endless) attributes.begin = `${-phase * LONG_AGO}s`;
    // Within a layer, `!important` wins over the file's own.
    const rule = `@layer{*,::before,::after{animation-duration:1s!important;
      animation-delay:${-LONG_AGO - phase}s!important;animation-play-state:paused!important}}`;
    return element('style', {}, [rule]);
  };
}

/** The markup within the root, which is the first of `nodes`, at rest. `draw` makes a picture of such markup. */
export async function settledContent(
  nodes: SvgNode[],
  draw: (content: string, columns: number, rows: number) => Promise<HTMLCanvasElement>,
): Promise<string> {
  const mayLoop = mentions(nodes, /infinite|indefinite/);
  const settle = settler(nodes);
  const stoppedAt = (phase: number) => inSlices(serializeAll([...nodes[0].children, settle(phase)]));
  const inkOf = async (content: string) => {
    const { data } = (await draw(content, THUMBNAIL, THUMBNAIL))
      .getContext('2d')!
      .getImageData(0, 0, THUMBNAIL, THUMBNAIL);
    return data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value : sum), 0);
  };
  const start = await stoppedAt(0);
  if (!mayLoop) return start;
  // A loop never settles. Its start is the pose that was drawn, unless much is still to appear then.
  const middle = await stoppedAt(0.5);
  return (await inkOf(middle)) > 1.25 * (await inkOf(start)) ? middle : start;
}
