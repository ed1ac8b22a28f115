// A box that narrows a list down as it is typed in.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../editor/fields.js';
import { redraw } from '../../editor/redraw.js';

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
  const plain = (text: string) => text.toLowerCase().replaceAll('colour', 'color');
  const words = plain(query).match(/[^\s<>]+/g) ?? [];
  const has = (text: string) => words.every((word) => plain(text).includes(word));
  return items
    .filter((item) => has([name(item), ...about(item)].join(' ')))
    .sort((a, b) => +has(name(b)) - +has(name(a)));
}
