// The `progress` event of a tag, which counts the bytes of all the files that it is waiting for.

/** Takes the bytes read so far, and the number expected or 0. */
export type Report = (loaded: number, total: number) => void;

interface Download {
  loaded: number;
  total: number;
  done: boolean;
  readonly tags: Set<Element>;
}

/** By cache key, while they last. */
const downloads = new Map<string, Download>();
const awaited = new WeakMap<Element, Set<Download>>();

function fire(tag: Element): void {
  const own = [...awaited.get(tag)!];
  const sum = (key: 'loaded' | 'total'): number => own.reduce((bytes, download) => bytes + download[key], 0);
  // The declared length of a compressed file is less than what arrives.
  const lengthComputable = own.every(({ loaded, total }) => total > 0 && total >= loaded);
  if (own.every(({ done }) => done)) awaited.delete(tag);
  tag.dispatchEvent(
    new ProgressEvent('progress', {
      lengthComputable,
      loaded: sum('loaded'),
      total: lengthComputable ? sum('total') : 0,
    }),
  );
}

/** Runs a download that tags can follow under `key`. */
export async function withProgress<T>(key: string, run: (report: Report) => Promise<T>): Promise<T> {
  const download: Download = { loaded: 0, total: 0, done: false, tags: new Set() };
  const report: Report = (loaded, total) => {
    Object.assign(download, { loaded, total });
    download.tags.forEach(fire);
  };
  downloads.set(key, download);
  try {
    const result = await run(report);
    download.done = true;
    report(download.loaded, download.loaded);
    return result;
  } finally {
    if (downloads.get(key) === download) downloads.delete(key);
    if (!download.done) for (const tag of download.tags) awaited.get(tag)?.delete(download);
  }
}

/** Has the tag count this download, if it is still going on. */
export function followProgress(tag: Element, key: string): void {
  const download = downloads.get(key);
  if (!download) return;
  download.tags.add(tag);
  awaited.set(tag, (awaited.get(tag) ?? new Set()).add(download));
}
