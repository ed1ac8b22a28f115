// A box that narrows a list down as it is typed in.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../editor/fields.js';
import { redraw } from '../../editor/redraw.js';
import { hasWords } from '../../site/client/searching.js';

export function searchBox(label: string, search: { query: string }) {
  const onInput = (event: Event) => {
    search.query = valueOf(event);
    redraw();
  };
  return html`<input
    type="search"
    aria-label=${label}
    placeholder=${label}
    .value=${live(search.query)}
    @input=${onInput}
  />`;
}

/** The items that have every word of the query in their name or in what is said about them. Those named so come first. */
export function found<Item>(
  query: string,
  items: readonly Item[],
  name: (item: Item) => string,
  about: (item: Item) => unknown[],
): Item[] {
  const matching = items.filter((item) => hasWords([name(item), ...about(item)].join(' '), query));
  const named = matching.filter((item) => hasWords(name(item), query));
  return [...named, ...matching.filter((item) => !named.includes(item))];
}
