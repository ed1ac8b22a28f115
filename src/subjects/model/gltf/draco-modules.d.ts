declare module 'draco3dgltf/draco_decoder_gltf.wasm' {
  /** The file in base64: see `embedWasm` in rollup.config.mjs. */
  const base64: string;
  export default base64;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createModule(options: { wasmBinary: Uint8Array; printErr(): void }): Promise<unknown>;
}
