declare module 'draco3dgltf/draco_decoder_gltf.wasm' {
  /** The file in base64: see `embedWasm` in rollup.config.mjs. */
  const base64: string;
  export default base64;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createModule(options: { wasmBinary: Uint8Array; printErr(): void }): Promise<unknown>;
}

declare module 'three/examples/jsm/libs/basis/basis_transcoder.wasm' {
  const base64: string;
  export default base64;
}

declare module 'three/examples/jsm/libs/basis/basis_transcoder.js' {
  interface Ktx2File {
    isValid(): boolean;
    startTranscoding(): boolean;
    getImageTranscodedSizeInBytes(level: number, layer: number, face: number, format: number): number;
    transcodeImage(
      to: Uint8Array,
      level: number,
      layer: number,
      face: number,
      format: number,
      ...flags: number[]
    ): number;
    close(): void;
    delete(): void;
  }
  export default function createModule(options: {
    wasmBinary: Uint8Array;
    printErr(): void;
  }): Promise<{ initializeBasis(): void; KTX2File: new (bytes: Uint8Array) => Ktx2File }>;
}
