// What the playground and the studio have in common: the layout, undo, dropped files and the keyboard's focus.
import { html, render } from 'lit';
import { chips, isTyping, takeFile, type FileUse } from './fields.js';
import { iconButton } from './icons.js';
import { messages } from './messages.js';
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

function layout<State>(store: Store<State>, { title, actions, preview, problems, panels }: Frame) {
  const labels = Object.fromEntries(Object.entries(panels).map(([name, { label }]) => [name, label]));
  openPanel ??= Object.keys(panels)[0];
  return html`<h1>${title}</h1>
    <div class="toolbar">
      ${iconButton('undo', 'Undo', () => store.undo(), store.canUndo)}
      ${iconButton('redo', 'Redo', () => store.redo(), store.canRedo)}${actions}
    </div>
    <section class="preview" aria-label="Preview">${preview}${messages(problems)}</section>
    <div class="panel-tabs">${chips('Panel', labels, openPanel, (name) => ((openPanel = name), redraw()))}</div>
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

function listenForUndo<State>(store: Store<State>): void {
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    // Text that is not part of the work yet has the browser's own undo.
    if (isTyping() || (event.target as Element).matches('dialog *, [type=search]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) store.redo();
    else store.undo();
  });
  for (const type of ['pointerdown', 'change']) addEventListener(type, () => store.endGesture());
}

function listenForDrops(host: HTMLElement, use: FileUse): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    host.classList.add('dropping');
  });
  addEventListener('dragleave', () => host.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    host.classList.remove('dropping');
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    // A file that is dropped on a map's control is for that map.
    const input = (event.target as Element).closest('.control')?.querySelector<HTMLInputElement>('[type=file]');
    if (input) Object.assign(input, { files }).dispatchEvent(new Event('change'));
    else takeFile(files[0], use);
  });
}

/** Runs the page's editor. `frame` is asked for all that shows, after each change. */
export function startEditor<State>(store: Store<State>, frame: () => Frame, useDropped: FileUse): void {
  const host = document.querySelector<HTMLElement>('.editor')!;
  drawWith(() => keepingFocus(() => render(layout(store, frame()), host)));
  listenForUndo(store);
  listenForDrops(host, useDropped);
}
