import {
  BufferUtils,
  Extension,
  GLB_BUFFER,
  type GLTF,
  type JSONDocument,
  Logger,
  type ReaderContext,
  type Texture,
  WebIO,
} from '@gltf-transform/core';
import { once } from '../../../core/once.js';
import type { MaterialTexture, Model } from '../model.js';
import { checkLimits, checkRanges } from './checks.js';
import { withoutClips } from './clips.js';
import { openContainer } from './container.js';
import { installExtensions, settleExtensions } from './extensions.js';
import { readScene } from './scene-graph.js';

/** How the files that a model refers to are read. Both reject with a message that names the cause. */
export interface ModelFiles {
  fetchBytes(url: string): Promise<Uint8Array>;
  decodeImage(bytes: Uint8Array, url: string): Promise<MaterialTexture['image']>;
}

/** A file need not name a default scene, or have a scene at all. Then the first one shows, or every node. */
function chooseScene(json: GLTF.IGLTF): void {
  json.scene ??= 0;
  if (json.scenes?.length) return;
  const nodes = json.nodes ?? [];
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  json.scenes = [{ nodes: [...nodes.keys()].filter((index) => !children.has(index)) }];
}

/** Runs the reader, for its objects by their numbers in the file. Only an extension is shown those. */
async function readContext(reader: WebIO, file: JSONDocument): Promise<ReaderContext> {
  let result!: ReaderContext;
  class Observer extends Extension {
    static readonly EXTENSION_NAME = 'observer';
    readonly extensionName = Observer.EXTENSION_NAME;
    read(context: ReaderContext) {
      result = context;
      return this;
    }
    write() {
      return this;
    }
  }
  file.json.extensionsUsed!.push(Observer.EXTENSION_NAME);
  await reader.registerExtensions([Observer]).readJSON(file);
  return result;
}

async function readModel(bytes: Uint8Array, url: string, files: ModelFiles): Promise<Model> {
  const { json, binary } = openContainer(bytes);
  settleExtensions(json);
  chooseScene(json);
  checkLimits(json);

  const locate = (uri: string) => {
    try {
      return new URL(uri, url).href;
    } catch {
      throw new Error(`it needs the file ${uri}, which has no address relative to this URL; a GLB can embed it`);
    }
  };
  // Fetching a data URI would need `connect-src data:` in the page's policy.
  const read = async (uri: string) =>
    uri.startsWith('data:') ? BufferUtils.createBufferFromDataURI(uri) : files.fetchBytes(locate(uri));
  const reader = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  const [buffers] = await Promise.all([
    Promise.all((json.buffers ?? []).map(({ uri }) => (uri ? read(uri) : binary))),
    installExtensions(reader, json),
  ]);
  checkRanges(json, buffers);

  // The reader wants every resource at hand. Pictures get a placeholder, so that only those that are drawn are fetched.
  const resources: Record<string, Uint8Array | undefined> = { [GLB_BUFFER]: binary };
  json.buffers?.forEach(({ uri }, index) => uri && (resources[uri] = buffers[index]));
  for (const { uri } of json.images ?? []) if (uri) resources[uri] ??= new Uint8Array();
  const context = await readContext(reader, { json: withoutClips(json), resources } as JSONDocument);

  const imageOf = once(async (texture: Texture) => {
    const index = context.textures.indexOf(texture);
    const { uri } = json.images![index];
    const name = uri && !uri.startsWith('data:') ? locate(uri) : `image ${index}`;
    return files.decodeImage(uri ? await read(uri) : texture.getImage()!, name);
  });
  return readScene(json, context, imageOf);
}

/** Reads a glTF or GLB file, and the files that it needs from beside `url`. Rejects with the cause of a failure. */
export const loadModel = (bytes: Uint8Array, url: string, files: ModelFiles): Promise<Model> =>
  readModel(bytes, url, files).catch((error) => {
    // The reader trusts the file's structure, so a missing or mistyped member surfaces as one of the language's errors.
    throw error.name === 'Error' ? error : new Error(`it is not valid glTF (${error.message})`, { cause: error });
  });
