declare module 'exrs/node_modules/exrs-raw-wasm-bindgen/exrs_raw_wasm_bindgen_bg.wasm' {
  /** The file in base64: see `embedWasm` in rollup.config.mjs. */
  const base64: string;
  export default base64;
}
