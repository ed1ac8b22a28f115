import { MeshoptDecoder } from 'meshoptimizer/decoder';

/** The meshopt decoder, once its embedded WebAssembly has compiled. */
export const createDecoder = (): Promise<unknown> => MeshoptDecoder.ready.then(() => MeshoptDecoder);
