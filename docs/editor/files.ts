// The user's own files. They stay in this browser's IndexedDB, and a design holds only their ids and names.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { redraw } from './redraw.js';

export interface StoredFile {
  /** The time that it was added, in base 36, then a hyphen and random letters. */
  readonly id: string;
  readonly name: string;
}

/** Bytes, because Safari's private windows store no Blob. */
interface Content {
  readonly bytes: ArrayBuffer;
  readonly type: string;
}

/** Another tab may still use a file that no saved work names, so such a file stays this long. */
const UNUSED_LIFE_MS = 30 * 24 * 3600_000;

const database = createStore('shader-elements', 'files');
/** By id: an object URL, or `null` for a file that this browser does not have. */
const urls = new Map<string, string | null>();
const asked = new Set<string>();

const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

const urlFor = ({ bytes, type }: Content): string => URL.createObjectURL(new Blob([bytes], { type }));

/** Resolves once the file would outlast a reload. One that cannot be stored is reported, and works until then. */
export async function keepFile(file: File, report: (text: string) => void): Promise<StoredFile> {
  const id = newId();
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(new Error(`${file.name} cannot be read. Is it a folder?`)));
  const content = { bytes, type: file.type };
  urls.set(id, urlFor(content));
  await set(id, content, database).catch(() =>
    report(`This browser refuses to store ${file.name}, so it will be missing after a reload.`),
  );
  return { id, name: file.name };
}

/** A file that the page is still making. It lasts until `signal` aborts, and is not stored. */
export function passingFile(name: string, content: Promise<Blob>, signal: AbortSignal): StoredFile {
  const id = newId();
  asked.add(id);
  const arrive = (blob: Blob) => {
    if (signal.aborted) return;
    urls.set(id, URL.createObjectURL(blob));
    redraw();
  };
  content.then(arrive, () => {});
  signal.addEventListener('abort', () => URL.revokeObjectURL(urls.get(id) ?? ''));
  return { id, name };
}

/** A file's URL: `undefined` while it is read, and `null` if this browser does not have it. */
export function urlOf({ id }: StoredFile): string | null | undefined {
  if (!urls.has(id) && !asked.has(id)) {
    asked.add(id);
    get<Content>(id, database)
      .then((content) => urls.set(id, content ? urlFor(content) : null))
      .catch(() => urls.set(id, null))
      .then(redraw);
  }
  return urls.get(id);
}

/** Deletes old files whose ids are nowhere in `savedWork`. */
export async function dropUnusedFiles(savedWork: string): Promise<void> {
  const isUnused = (id: string) => Date.now() - parseInt(id, 36) > UNUSED_LIFE_MS && !savedWork.includes(id);
  await delMany((await keys<string>(database)).filter(isUnused), database);
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
