import { type GLTF, Logger, type TypedArray, WebIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import wasmBase64 from 'draco3dgltf/draco_decoder_gltf.wasm';
import createModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { DRACO, extensionOf, part } from './json.js';
import { fromBase64 } from '../../../media/base64.js';

/** Unpacks one primitive, and gives its data by accessor number. */
type Unpack = (
  json: GLTF.IGLTF,
  primitive: GLTF.IMeshPrimitive,
  views: Uint8Array[],
) => Promise<[number, TypedArray][]>;

/** A Draco decoder. Each model gets a new one, because a WebAssembly heap never shrinks. */
export async function createDecoder(): Promise<Unpack> {
  // A failure rejects, and the tag reports it once.
  const decoder = await createModule({ wasmBinary: fromBase64(wasmBase64), printErr: () => {} });
  const reader = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.decoder': decoder });

  // The reader takes a whole file in one task, so it is given a file of just this primitive.
  return async (json, primitive, views) => {
    const packed = extensionOf<{ bufferView: number; attributes: Record<string, number> }>(primitive, DRACO)!;
    const data = part(views, packed.bufferView, 'buffer view') as Uint8Array<ArrayBuffer>;
    const semantics = Object.keys(packed.attributes).filter((name) => name in primitive.attributes);
    const numbers = [...semantics.map((name) => primitive.attributes[name]), primitive.indices ?? []].flat();
    const alone: GLTF.IMeshPrimitive = {
      attributes: Object.fromEntries(semantics.map((name, i) => [name, i])),
      indices: primitive.indices === undefined ? undefined : semantics.length,
      extensions: {
        [DRACO]: {
          bufferView: 0,
          attributes: Object.fromEntries(semantics.map((name) => [name, packed.attributes[name]])),
        },
      },
    };
    const file = await reader.readJSON({
      resources: { data },
      json: {
        asset: { version: '2.0' },
        extensionsUsed: [DRACO],
        buffers: [{ uri: 'data', byteLength: data.length }],
        bufferViews: [{ buffer: 0, byteLength: data.length }],
        accessors: numbers.map((index) => {
          const { type, componentType, count } = part(json.accessors, index, 'accessor');
          return { type, componentType, count };
        }),
        meshes: [{ primitives: [alone] }],
      },
    });
    const accessors = file.getRoot().listAccessors();
    return numbers.map((index, i) => [index, accessors[i].getArray()!]);
  };
}
