import wasmBase64 from 'draco3dgltf/draco_decoder_gltf.wasm';
import createModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/**
 * A Draco decoder. Its WebAssembly is part of this chunk, so there is no URL for a bundler or a content security policy
 * to get wrong. Each model gets a new one, because a WebAssembly heap never shrinks.
 */
export const createDecoder = (): Promise<unknown> =>
  createModule({
    wasmBinary: Uint8Array.from(atob(wasmBase64), (character) => character.charCodeAt(0)),
    // A failure rejects, and the tag reports it once.
    printErr: () => {},
  });
