// The selected layer's presets, and its controls in their groups.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { chips } from '../../editor/fields.js';
import type { Value } from '../../editor/markup.js';
import { redraw } from '../../editor/redraw.js';
import { asText } from '../../editor/row.js';
import { contentOf, ownValues, sharedValues } from '../design-markup.js';
import { withLayer, type Changes, type Layer } from '../design.js';
import { movingControl } from '../motions.js';
import { selection, share, stage, store } from '../session.js';
import { CHANNELS, runsGlsl, uniformRows } from '../shader.js';
import { classOf, defaultInForce, entryOf, isShared, rowOf, rowsOf, type TagRow } from '../tags.js';
import { found, searchBox } from './search-box.js';
import { shaderEditor } from './shader-editor.js';

/** The timeline, the layer list and the preset buttons set these, or they mean nothing in a lone snippet. */
const ELSEWHERE = ['preset', 'paused', 'current-time', 'disabled', 'clock', 'crossorigin', 'apply-to'];
const SIDES = ['width', 'height'];

/** The pace of the whole design, which stands above the groups of every layer. */
const SPEED = 'playback-rate';

const search = { query: '' };

const OPEN_GROUPS = 2;
/** The groups that the user has opened or closed, by name. */
const toggled = new Map<string, boolean>();

const setOwn = (changes: Changes, gesture?: string) =>
  store.change(withLayer(store.state, selection(), changes), gesture);

/** One side of the box that the playground chose is edited alone, so the other is written down with it. */
function setShared(attribute: string, value: Value | null, gesture?: string): void {
  const { width = null, height = null } = sharedValues(store.state);
  share({ ...(SIDES.includes(attribute) && { width, height }), [attribute]: value }, gesture);
}

/** The value in force while the user has set none. `shownAs` is the layer's tag in the preview, which knows its subject. */
function defaultOf({ tag, values }: Layer, row: TagRow, shownAs?: object): unknown {
  if (row.attribute.startsWith('uniform-')) return row.default;
  const preset = classOf(tag).definition.presets?.[`${values.preset}`];
  return preset?.[row.name] ?? defaultInForce(shownAs, row.name) ?? row.default;
}

function shownRows(at: number): TagRow[] {
  const design = store.state;
  const layer = design.layers[at];
  const isShader = runsGlsl(layer.tag);
  const hidden = [...ELSEWHERE, SPEED, ...(contentOf(design) ? SIDES : []), ...(isShader ? ['code', ...CHANNELS] : [])];
  const rows = rowsOf(layer.tag).filter((row) => !hidden.includes(row.attribute) && !(at && isShared(row)));
  return [...(isShader ? uniformRows(layer) : []), ...rows];
}

/** A preset of a shader is its source, so it takes the place of the user's. */
function presetList(tag: string, chosen = '') {
  const { presets } = entryOf(tag)!;
  const labels = { '': 'none', ...Object.fromEntries(presets.map((name) => [name, name])) };
  const choose = (name: string) =>
    setOwn({ preset: name || null, ...(runsGlsl(tag) && name && { code: null, shader: null }) });
  return presets.length ? chips('Preset', labels, chosen, choose) : nothing;
}

export function inspector() {
  const at = selection();
  const design = store.state;
  const layer = design.layers[at];
  const { tag, summary } = entryOf(layer.tag)!;
  const rows = shownRows(at);
  const implied = { ...(!at && sharedValues(design)), ...ownValues(design, layer) };
  const shownAs = stage.tags[at];
  const ownValue = (row: TagRow): Value | undefined => (isShared(row) ? design.shared : layer.values)[row.attribute];

  const controlFor = (row: TagRow) => {
    const { attribute } = row;
    const value = ownValue(row) ?? implied[attribute] ?? asText(defaultOf(layer, row, shownAs));
    const set = (next: Value | null, gesture?: string) =>
      isShared(row) ? setShared(attribute, next, gesture) : setOwn({ [attribute]: next }, gesture);
    return movingControl({ id: `control-${attribute}`, row, value, set }, ownValue(row) !== undefined);
  };
  const group = (name: string, i: number) => {
    const list = rows.filter((row) => row.group === name);
    const count = list.filter((row) => ownValue(row) !== undefined).length;
    const open = toggled.get(name) ?? i < OPEN_GROUPS;
    const toggle = (event: Event) => {
      event.preventDefault();
      toggled.set(name, !open);
      redraw();
    };
    return html`<details ?open=${open}>
      <summary @click=${toggle}>${name}${count ? html`<small>${count}</small>` : nothing}</summary>
      ${open ? repeat(list, ({ attribute }) => attribute, controlFor) : nothing}
    </details>`;
  };
  const speed = { ...rowOf(design.layers[0].tag, SPEED)!, label: 'overall speed' };
  const matches = () => {
    // To most people a frequency is a speed.
    const named = (row: TagRow) => `${row.attribute.replace('frequency', 'frequency speed')} ${row.label ?? ''}`;
    const list = found(search.query, [speed, ...rows], named, (row) => [row.group, row.description, row.choices]);
    return list.length
      ? repeat(list, ({ attribute }) => attribute, controlFor)
      : html`<p role="status">No control matches.</p>`;
  };
  const isSearching = !!search.query.trim();
  return html`<header>
      <h2><a href="tags/${tag}.html">&lt;${tag}&gt;</a></h2>
      <p>${summary.replaceAll('`', '')}</p>
      ${presetList(tag, layer.values.preset as string | undefined)}
    </header>
    ${runsGlsl(tag) ? shaderEditor(layer, setOwn) : nothing}
    <div class="found">
      ${searchBox('Search the controls', search)}${keyed(`${at} ${tag}`, isSearching ? matches() : controlFor(speed))}
    </div>
    ${keyed(`${at} ${tag}`, isSearching ? nothing : repeat(new Set(rows.map((row) => row.group)), (name) => name, group))}`;
}
