// Maps as files: for the preview, for the markup and to save.
import { html } from 'lit';
import { encodeMap, type BakedMap } from 'shader-elements';
import { download, passingFile, type StoredFile } from '../editor/files.js';
import { notifyOf } from '../editor/messages.js';
import { edit, store, usingMaps, type MapFormat } from './work.js';

export interface MapSource {
  /** The attribute that takes it. */
  readonly name: string;
  /** Differs whenever the map does, and stays the same through a reload. */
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

async function save({ name, key, bake }: MapSource, format: MapFormat): Promise<void> {
  // Another tab may be open by the time that it is baked.
  const { tab } = store.state;
  download(await encodeMap(await bake(), format), name + FORMATS[format][1]);
  const { formats, savedKeys } = store.state;
  edit({ ...usingMaps(tab, true), formats: { ...formats, [name]: format }, savedKeys: { ...savedKeys, [name]: key } });
}

/** Says whether the file that was saved holds this map. It is a warning where the markup names that file. */
function saveState({ name, key }: MapSource) {
  const { savedKeys, tab } = store.state;
  const saved = savedKeys?.[name];
  if (saved === key) return html`<small>Saved</small>`;
  const warns = saved !== undefined || store.state[tab].fromMaps;
  return html`<small class=${warns ? 'stale' : ''}
    >${saved === undefined ? 'Not saved' : 'Changed since it was saved'}</small
  >`;
}

/** A row of buttons for each map. Saving one makes the markup name that file. */
export const saveButtons = (sources: readonly MapSource[]) =>
  sources.map(
    (source) =>
      html`<div class="save">
        <span><code>${source.name}</code>${saveState(source)}</span>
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
