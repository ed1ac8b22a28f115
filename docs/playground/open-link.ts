// Turns a link, which is anybody's text, into a design that holds only what the catalog knows.
import { MAX_LAYERS } from '../../src/core/limits.js';
import { isFile, pick, type Value } from '../editor/markup.js';
import type { Design } from './design.js';
import { isDetail } from './details.js';
import { readLink } from './link.js';
import { isShaderKey } from './shader.js';
import { effects, entryOf, isShared, rowOf, takesFile } from './tags.js';
import { upgradeV1 } from './upgrade-v1.js';
import { upgradeV2 } from './upgrade-v2.js';

/** Each takes a design from its version to the next. */
const UPGRADES = [upgradeV1, upgradeV2];

const sharedRows = effects.flatMap(({ params }) => params.filter(isShared));

const fits = (row: Parameters<typeof takesFile>[0] | undefined, value: Value): boolean =>
  !!row && (!isFile(value) || takesFile(row));

/** `leftOut` names what could not be used. It throws if nothing can be opened. */
export function openLink(fragment: string): { design: Design; leftOut: string[] } {
  const { version, design } = readLink(fragment);
  if (!entryOf(design.layers[0]?.tag)) throw new Error('It does not start with a tag that draws.');
  const leftOut = design.layers.length > MAX_LAYERS ? [`the layers past the limit of ${MAX_LAYERS}`] : [];
  const keep = (name: string, isKnown: boolean): boolean => {
    if (!isKnown) leftOut.push(name);
    return isKnown;
  };

  const known = design.layers
    .slice(0, MAX_LAYERS)
    .filter(({ tag }) => keep(`<${tag}>`, !!entryOf(tag)))
    .map(({ tag, values }) => ({
      tag,
      values: pick(values, (name, value) => keep(name, fits(rowOf(tag, name), value) || isShaderKey(tag, name, value))),
    }));
  const sharedRow = (name: string) => sharedRows.find(({ attribute }) => attribute === name);
  // The shared attributes may also stand on the outermost tag, as in HTML. On an inner one they have no effect.
  const shared = {
    ...pick(design.shared, (name, value) => keep(name, fits(sharedRow(name), value) || isDetail(name, value))),
    ...pick(known[0].values, (name) => isShared(rowOf(known[0].tag, name))),
  };
  const layers = known.map(({ tag, values }) => ({ tag, values: pick(values, (name) => !isShared(rowOf(tag, name))) }));
  const checked: Design = { ...design, shared, layers };
  return { design: UPGRADES.slice(version - 1).reduce((older, upgrade) => upgrade(older), checked), leftOut };
}
