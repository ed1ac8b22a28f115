// The list that opens work from another tab, or from an earlier visit.
import { html, nothing } from 'lit';
import { icon } from './icons.js';
import { notifyOf } from './messages.js';
import type { Kept } from './recent-work.js';
import { redraw } from './redraw.js';
import type { Store } from './store.js';

const ID = 'recent-work';
const TIME = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** It is read when the list opens, as other tabs may have written since. */
let listed: (Kept & { title: string })[] = [];

function readList<State>({ recent, format, text: present }: Store<State>): void {
  const others = recent.all.filter(
    ({ text }, i, all) => text !== present && all.findIndex((other) => other.text === text) === i,
  );
  listed = others.flatMap((kept) => {
    try {
      return { ...kept, title: format.describe(format.read(kept.text)) };
    } catch {
      // A later release has written it.
      return [];
    }
  });
  redraw();
}

export const recentButton = () =>
  html`<button class="icon-button" aria-label="Recent work" title="Recent work" popovertarget=${ID}>
    ${icon('recent')}
  </button>`;

export function recentList<State>(store: Store<State>) {
  const open = (text: string) => {
    document.getElementById(ID)!.hidePopover();
    try {
      store.open(store.format.read(text));
    } catch (error) {
      notifyOf(error);
    }
  };
  const row = ({ text, time, title }: (typeof listed)[number]) =>
    html`<button @click=${() => open(text)}><b>${title}</b><span>${TIME.format(time)}</span></button>`;
  const onToggle = ({ newState }: ToggleEvent) => newState === 'open' && readList(store);
  return html`<div id=${ID} popover role="group" aria-label="Recent work" @beforetoggle=${onToggle}>
    <h2>Recent work</h2>
    ${listed.map(row)}
    ${listed.length ? nothing : html`<p>What you make in another tab, or before you open something else, is listed here.</p>`}
  </div>`;
}
