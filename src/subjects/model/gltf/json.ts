import type { GLTF } from '@gltf-transform/core';

export const DRACO = 'KHR_draco_mesh_compression';
/** The ratified name and the older one. Their JSON is the same, and the one decoder reads both. */
export const MESHOPT = ['KHR_meshopt_compression', 'EXT_meshopt_compression'];

/** A buffer view's bytes as stored in the file. */
export interface Stored {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

export interface MeshoptView extends Stored {
  count: number;
  byteStride: number;
  mode: string;
  filter?: string;
}

/** The first of these extensions that an object of the file has. */
export const extensionOf = <T>(owner: GLTF.IProperty, ...names: string[]): T | undefined =>
  names.map((name) => owner.extensions?.[name]).find(Boolean) as T | undefined;

export const meshoptOf = (view: GLTF.IBufferView) => extensionOf<MeshoptView>(view, ...MESHOPT);

export function part<T>(list: T[] | undefined, index: number, kind: string): T {
  const found = list?.[index];
  if (!found) throw new Error(`it refers to ${kind} ${index}, which it does not have`);
  return found;
}

/** What a message calls an object of the file: `node 3 ("Arm")`. */
export const label = (kind: string, index: number, { name }: { name?: string }): string =>
  `${kind} ${index}${name ? ` ("${String(name).slice(0, 80)}")` : ''}`;

/** Refuses anything but a list of so many numbers. JSON has no NaN, so exporters write `null` for one. */
export function checkNumbers(owner: string, member: string, list: unknown, length?: number): void {
  if (!Array.isArray(list) || list.length !== (length ?? list.length))
    throw new Error(`the ${member} of ${owner} is not a list of ${length ?? 'plain'} numbers`);
  const at = list.findIndex((value) => !Number.isFinite(Math.fround(typeof value === 'number' ? value : NaN)));
  if (at >= 0) throw new Error(`${owner} has ${JSON.stringify(list[at])?.slice(0, 40)} in its ${member}`);
}

/** Drops the members that are `null`, which some exporters write for a default, and checks the lists of factors. */
export function tidy(owner: string, object: object): void {
  for (const [member, value] of Object.entries(object)) {
    if (value === null) Reflect.deleteProperty(object, member);
    else if (member === 'extras') continue;
    else if (Array.isArray(value) && /Factor$|^(offset|scale)$/.test(member)) checkNumbers(owner, member, value);
    else if (typeof value === 'object') tidy(owner, value);
  }
}
