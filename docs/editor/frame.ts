// What the playground and the studio have in common: the layout, and drawing it.
import { html, render } from 'lit';
import { chips, type FileUse } from './fields.js';
import { iconButton } from './icons.js';
import { messages } from './messages.js';
import { listenForDrops, listenForUndo } from './page-input.js';
import { recentButton, recentList } from './recent-list.js';
import { drawWith, redraw } from './redraw.js';
import type { Store } from './store.js';

export interface Frame {
  readonly title: string;
  /** The buttons beside undo and redo. */
  readonly actions: unknown;
  readonly preview: unknown;
  readonly problems: readonly string[];
  /** By name, which is also each one's area in the grid. A phone shows one at a time. */
  readonly panels: Record<string, { label: string; content: unknown }>;
}

const FOCUSABLE = 'button, input, select, textarea, summary';

let openPanel: string | undefined;

function showPanel(name: string): void {
  openPanel = name;
  redraw();
}

function layout<State>(store: Store<State>, { title, actions, preview, problems, panels }: Frame) {
  const labels = Object.fromEntries(Object.entries(panels).map(([name, { label }]) => [name, label]));
  openPanel ??= Object.keys(panels)[0];
  return html`<h1>${title}</h1>
    <div class="toolbar">
      ${iconButton('undo', 'Undo', () => store.undo(), store.canUndo)}
      ${iconButton('redo', 'Redo', () => store.redo(), store.canRedo)}${recentButton()}${actions}
    </div>
    ${recentList(store)}
    <section class="preview" aria-label="Preview">${preview}${messages(problems)}</section>
    <div class="panel-tabs">${chips('Panel', labels, openPanel, showPanel)}</div>
    ${Object.entries(panels).map(
      ([name, { label, content }]) =>
        html`<section class="panel ${name} ${name === openPanel ? 'open' : ''}" aria-label=${label}>
          ${content}
        </section>`,
    )}`;
}

/** If drawing takes the focused element away, the focus goes to the nearest control that is left. */
function keepingFocus(draw: () => void): void {
  const path: Element[] = [];
  for (let node = document.activeElement; node && node !== document.body; node = node.parentElement) path.push(node);
  draw();
  if (document.activeElement !== document.body) return;
  const candidates = path.flatMap((node) => (node.matches(FOCUSABLE) ? [node] : [...node.querySelectorAll(FOCUSABLE)]));
  (candidates.find((node) => node.isConnected && node.checkVisibility()) as HTMLElement | undefined)?.focus();
}

/** Runs the page's editor. `frame` is asked for all that shows, after each change. */
export function startEditor<State>(store: Store<State>, frame: () => Frame, useDropped: FileUse): void {
  const host = document.querySelector<HTMLElement>('.editor')!;
  drawWith(() => keepingFocus(() => render(layout(store, frame()), host)));
  listenForUndo(store);
  listenForDrops(host, useDropped);
}
