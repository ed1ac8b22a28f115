// The list of layers, and the dialog that adds one.
import { html } from 'lit';
import { MAX_LAYERS } from '../../../src/core/limits.js';
import { icon, iconButton, singleClick } from '../../editor/icons.js';
import { redraw } from '../../editor/redraw.js';
import { stepThrough } from '../../site/client/searching.js';
import { moved, spliced, withLayer, type Layer } from '../design.js';
import { select, selection, store } from '../session.js';
import { errorsIn } from '../shader-errors.js';
import { searchBox } from './search-box.js';
import { tagGroups } from './tag-list.js';

const dialog = () => document.querySelector<HTMLDialogElement>('.add-layer')!;
const search = { query: '' };

/** The rows stay where they are, so the focus follows the layer to the same button of its new row. */
function move(from: number, to: number, { currentTarget }: Event): void {
  const button = currentTarget as HTMLElement;
  const column = [...button.parentElement!.children].indexOf(button);
  (button.closest('ol')!.children[to].children[column] as HTMLElement).focus();
  store.change(moved(store.state, from, to));
  select(to);
}

function remove(at: number): void {
  const selected = selection();
  store.change(spliced(store.state, at, 1));
  select(selected > at ? selected - 1 : selected);
}

function add(tag: string): void {
  const at = store.state.layers.length;
  dialog().close();
  if (at >= MAX_LAYERS) return;
  store.change(spliced(store.state, at, 0, { tag, values: {} }));
  select(at);
}

function layerRow(layer: Layer, at: number, all: readonly Layer[]) {
  const { tag, values } = layer;
  const isBroken = errorsIn(layer).length > 0;
  const off = 'disabled' in values && values.disabled !== 'false';
  const toggle = () => store.change(withLayer(store.state, at, { disabled: off ? null : '' }));
  const mover = (to: number) => singleClick((event) => move(at, to, event));
  return html`<li class=${off ? 'off' : ''} aria-current=${at === selection()}>
    <button class=${isBroken ? 'broken' : ''} @click=${() => select(at)}>${tag}</button>
    ${iconButton('up', `Move ${tag} up`, mover(at - 1), at > 0)}
    ${iconButton('down', `Move ${tag} down`, mover(at + 1), at < all.length - 1)}
    ${iconButton(off ? 'hidden' : 'shown', `Switch ${tag} ${off ? 'on' : 'off'}`, toggle)}
    ${iconButton(
      'remove',
      `Remove ${tag}`,
      singleClick(() => remove(at)),
      all.length > 1,
    )}
  </li>`;
}

const onKey = (event: KeyboardEvent): void =>
  stepThrough([...dialog().querySelectorAll<HTMLElement>('input, [data-tag]')], event);

export function layerList() {
  const { layers } = store.state;
  const isFull = layers.length >= MAX_LAYERS;
  const open = () => {
    search.query = '';
    redraw();
    if (!isFull) dialog().showModal();
  };
  return html`<h2>Layers</h2>
    <ol class="layers">
      ${layers.map(layerRow)}
    </ol>
    <button class="button wide" data-add-layer aria-disabled=${isFull} @click=${open}>${icon('add')}Add a layer</button>
    <dialog
      class="add-layer"
      aria-label="Add a layer"
      @keydown=${onKey}
      @click=${({ target }: Event) => target === dialog() && dialog().close()}
    >
      ${searchBox('Search for a layer', search)}
      <div class="choices">
        ${tagGroups(
          search.query,
          ({ tag, summary }) =>
            html`<button data-tag=${tag} @click=${() => add(tag)}>
              <code>${tag}</code><span>${summary.replaceAll('`', '')}</span>
            </button>`,
        )}
      </div>
    </dialog>`;
}
