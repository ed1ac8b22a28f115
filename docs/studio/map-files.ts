// Maps as files: for the preview, for the markup and to save.
import { html } from 'lit';
import { encodeMap, type BakedMap } from 'shader-elements';
import { download, passingFile, type StoredFile } from '../editor/files.js';
import { notifyOf } from '../editor/messages.js';
import { edit, store, type MapFormat } from './work.js';

export interface MapSource {
  /** The attribute that takes it. */
  readonly name: string;
  /** Differs whenever the map does. */
  readonly key: string;
  bake(): Promise<BakedMap>;
}

// prettier-ignore
const FORMATS: Record<MapFormat, [label: string, ending: string]> = {
  png:   ['PNG',        '.png'],
  png16: ['16-bit PNG', '-16.png'],
  exr:   ['EXR',        '.exr'],
};

/** Baking waits this long for a further edit. */
const REST_MS = 250;

const newest = new Map<string, { key: string; file: StoredFile; replaced: AbortController }>();

/** The map in the format that it was last saved in. */
export function mapFile({ name, key: mapKey, bake }: MapSource): StoredFile {
  const format = store.state.formats[name] ?? 'png';
  const key = `${format} ${mapKey}`;
  const last = newest.get(name);
  if (last?.key === key) return last.file;
  last?.replaced.abort();
  const replaced = new AbortController();
  const content = new Promise((resolve) => setTimeout(resolve, REST_MS)).then(async () => {
    replaced.signal.throwIfAborted();
    return encodeMap(await bake(), format);
  });
  content.catch((error) => replaced.signal.aborted || notifyOf(error));
  const file = passingFile(name + FORMATS[format][1], content, replaced.signal);
  newest.set(name, { key, file, replaced });
  return file;
}

async function save({ name, bake }: MapSource, format: MapFormat): Promise<void> {
  download(await encodeMap(await bake(), format), name + FORMATS[format][1]);
  edit({ fromMaps: true, formats: { ...store.state.formats, [name]: format } });
}

/** A row of buttons for each map. Saving one makes the markup name that file. */
export const saveButtons = (sources: readonly MapSource[]) =>
  sources.map(
    (source) =>
      html`<div class="save">
        <code>${source.name}</code>
        ${(Object.keys(FORMATS) as MapFormat[]).map(
          (format) =>
            html`<button
              class="chip"
              aria-label="Save ${source.name} as ${FORMATS[format][0]}"
              aria-pressed=${store.state.formats[source.name] === format}
              @click=${() => save(source, format).catch(notifyOf)}
            >
              ${FORMATS[format][0]}
            </button>`,
        )}
      </div>`,
  );
