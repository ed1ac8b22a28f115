// Every tag, by kind and with a search.
import type { Entry } from 'catalog';
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { patchChildren } from '../../editor/patch.js';
import { whileNear } from '../../site/client/while-near.js';
import { KINDS } from '../../site/kinds.js';
import { designMarkup } from '../design-markup.js';
import { spliced } from '../design.js';
import { selection, store } from '../session.js';
import { classOf, effects } from '../tags.js';
import { found, searchBox } from './search-box.js';

const patterns = ({ params }: Entry) => params.find(({ name }) => name === 'pattern')?.choices;
const about = (entry: Entry) => [entry.kind, entry.summary, entry.presets, patterns(entry)];

export function tagGroups(query: string, item: (entry: Entry) => unknown) {
  const matching = found(query, effects, ({ tag }) => tag, about);
  const list = (entries: Entry[]) => html`<div class="tags">${repeat(entries, ({ tag }) => tag, item)}</div>`;
  if (query.trim()) return matching.length ? list(matching) : html`<p role="status">No tag matches.</p>`;
  return KINDS.map(({ kind, title }) => {
    const entries = matching.filter((entry) => entry.kind === kind);
    return entries.length
      ? html`<h3>${title}</h3>
          ${list(entries)}`
      : '';
  });
}

/** Stills that are made when they are first near the screen, so that only the preview costs anything to draw. */
const thumbnails = new Map(
  effects.map(({ tag }) => {
    const box = Object.assign(document.createElement('span'), { className: 'thumbnail', inert: true });
    const shared = {
      paused: '',
      'current-time': `${classOf(tag).definition.stillTime ?? 1}`,
      width: '100%',
      height: '100%',
    };
    whileNear(box, () => patchChildren(box, [designMarkup({ shared, layers: [{ tag, values: {} }] })]));
    return [tag, box];
  }),
);

const search = { query: '' };

/** A tile changes the selected layer's tag. The subject and the other layers stay. */
export function tagList() {
  const at = selection();
  const current = store.state.layers[at].tag;
  const choose = (tag: string) => tag !== current && store.change(spliced(store.state, at, 1, { tag, values: {} }));
  return html`<h2>Tag of the selected layer</h2>
    ${searchBox('Search the tags', search)}
    <div class="tiles">
      ${tagGroups(
        search.query,
        ({ tag }) =>
          html`<button data-tag=${tag} aria-pressed=${tag === current} @click=${() => choose(tag)}>
            ${thumbnails.get(tag)}${tag.replace('-', ' ')}
          </button>`,
      )}
    </div>`;
}
