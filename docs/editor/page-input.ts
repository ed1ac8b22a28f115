// What an editor hears anywhere on its page: the keys for undo, and dropped files.
import { isTyping, takeFiles, type FileUse } from './fields.js';
import type { Store } from './store.js';

export function listenForUndo<State>(store: Store<State>): void {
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

export function listenForDrops(host: HTMLElement, use: FileUse): void {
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
    else takeFiles([...files], use);
  });
}
