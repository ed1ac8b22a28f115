import { paintGradient, readGradient } from './gradient.js';
import { map, type MapOptions, type MapParam } from './map.js';

/** A 1D map: an image's top row, a colour list or a `linear-gradient(…)`. A valid colour wins over an id. Layers read it with `readRow()`. */
export const gradient = (options: MapOptions = {}): MapParam => ({
  ...map({ ...options, lookup: true }),
  kind: 'gradient',
  expects: 'a URL, #id, a colour list or linear-gradient(…)',
  parse(input) {
    if (typeof input !== 'string') return map().parse(input);
    const meantAsColors = /^(#\S*\s|[\w-]+\()|^[^./:]*,/.test(input);
    return meantAsColors && !readGradient(input) ? undefined : input;
  },
  resolve(value, css) {
    const stops = typeof value === 'string' && readGradient(value);
    if (!stops) return value;
    const data = paintGradient(stops, css);
    return { width: data.length / 4, height: 1, data, key: String.fromCharCode(...data) };
  },
});
