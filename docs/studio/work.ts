// Everything that the user has made in the studio.
import type { StoredFile } from '../editor/files.js';
import type { Backdrop } from '../editor/markup.js';
import { Stage } from '../editor/stage.js';
import { Store } from '../editor/store.js';
import type { Region } from './region.js';

export type MapFormat = 'png' | 'png16' | 'exr';

export interface TabWork {
  /** Whether this tab's markup, and so its preview, uses the map files instead of attributes. */
  readonly fromMaps?: boolean;
}

export interface TraceWork extends TabWork {
  /** An SVG, which takes the place of the text. */
  readonly file?: StoredFile;
  readonly text: string;
  readonly font: string;
  readonly weight: string;
  readonly order: 'together' | 'sequence';
  readonly fill: 'auto' | 'round' | 'outline';
  /** The map's longer side, in texels. */
  readonly size: string;
}

export interface RegionWork extends TabWork {
  /** Without one, the picture is the site's sample. */
  readonly file?: StoredFile;
  /** The picture's own size in pixels. */
  readonly width: number;
  readonly height: number;
  readonly list: readonly Region[];
  /** What a drag draws. */
  readonly tool: Region['kind'];
  readonly scrollSpeed: string;
  readonly rotateSpeed: string;
}

export interface Work {
  readonly tab: 'trace' | 'regions';
  readonly backdrop: Backdrop;
  /** By map: the format in which it was last saved. */
  readonly formats: Readonly<Record<string, MapFormat>>;
  /** By map: its key when it was last saved. */
  readonly savedKeys?: Readonly<Record<string, string>>;
  readonly trace: TraceWork;
  readonly regions: RegionWork;
}

const FIRST_WORK: Work = {
  tab: 'trace',
  backdrop: 'dark',
  formats: {},
  trace: { text: 'OPEN', font: 'system-ui', weight: '700', order: 'together', fill: 'auto', size: '1024' },
  regions: {
    width: 768,
    height: 512,
    list: [{ kind: 'scroll', x: 0, y: 0, width: 768, height: 108, direction: 'left', speed: 1 }],
    tool: 'scroll',
    scrollSpeed: '10',
    rotateSpeed: '1',
  },
};

/** Work from an earlier release has one `fromMaps` for both tabs. */
function read(text: string): Work {
  const { fromMaps, ...work }: Work & TabWork = JSON.parse(text);
  return { ...work, trace: { fromMaps, ...work.trace }, regions: { fromMaps, ...work.regions } };
}

function describe({ tab, trace, regions: { file, list } }: Work): string {
  if (tab === 'trace') return `Trace map of ${trace.file?.name ?? `“${trace.text.slice(0, 40)}”`}`;
  return `${list.length} ${list.length === 1 ? 'region' : 'regions'} on ${file?.name ?? 'the sample picture'}`;
}

export const store = new Store<Work>('studio', { write: JSON.stringify, read, describe }, FIRST_WORK);
export const stage = new Stage();

export const edit = (changes: Partial<Work>, gesture?: string): void =>
  store.change({ ...store.state, ...changes }, gesture);

/** The change that has one tab use its map files, or its attributes. */
export const usingMaps = (tab: Work['tab'], fromMaps: boolean): Partial<Work> => ({
  [tab]: { ...store.state[tab], fromMaps },
});
