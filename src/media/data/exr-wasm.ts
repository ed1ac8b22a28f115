// A lazy chunk: the `exr` crate. Its bindings are imported directly, as the package's own entry fetches the module.
import { initSync, readExr } from 'exrs/node_modules/exrs-raw-wasm-bindgen/exrs_raw_wasm_bindgen.js';
import wasm from 'exrs/node_modules/exrs-raw-wasm-bindgen/exrs_raw_wasm_bindgen_bg.wasm';
import { fromBase64 } from '../base64.js';

let compiled: Promise<WebAssembly.Module> | undefined;

/** The named channels of a file with one part, each as rows from the top down. */
export async function readPlanes(
  file: Uint8Array,
  names: (string | undefined)[],
): Promise<(Float32Array | undefined)[]> {
  compiled ??= WebAssembly.compile(fromBase64(wasm));
  initSync({ module: await compiled });
  const image = readExr(file);
  try {
    return names.map((name) => (name ? image.getLayerPixels(0, [name]) : undefined));
  } finally {
    image.free();
  }
}
