// The public functions that make clips and maps. Each function loads its code on first use.
import type { BakedMap } from '../bake/route-map.js';
import type { RegionMaps, RegionOptions } from '../bake/regions.js';
import type { ClipOptions } from './clip-options.js';
import type { TraceMapOptions, TraceSource } from './trace-source.js';

/** Renders a tag, or the tags inside any other element, frame by frame to a file. They carry on playing on the page. */
export const exportClip = async (element: Element, options: ClipOptions = {}): Promise<Blob> =>
  (await import('./record.js')).record(element, options);

/** The map that `<emissive-waves>` makes for this subject. It can be given to `traceMap` as it is. */
export const bakeTraceMap = async (source: TraceSource, options?: TraceMapOptions): Promise<BakedMap> =>
  (await import('./trace-source.js')).bakeSource(source, options);

/** The maps that move a picture as these regions of `<uv-transform>` do. */
export const bakeRegionMaps = async (options: RegionOptions): Promise<RegionMaps> =>
  (await import('../bake/regions.js')).bakeRegions(options);

/** A map as a file: a PNG of 8 or 16 bits a channel, or an OpenEXR of 32-bit floats. */
export const encodeMap = async (map: BakedMap, format: 'png' | 'png16' | 'exr' = 'png'): Promise<Blob> =>
  (await import('./encode-map.js')).encodeAs(map, format);
