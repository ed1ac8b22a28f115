// What a dropped file becomes.
import { MAX_LAYERS } from '../../src/core/limits.js';
import { urlOf, type StoredFile } from '../editor/files.js';
import { isFile, type Values } from '../editor/markup.js';
import { spliced, withLayer, withShared, withSubject, type Changes, type Design } from './design.js';
import { SHADER_TAG } from './shader.js';
import { rowOf, takesSubject } from './tags.js';

export const MODEL = /\.(glb|gltf|vrm)$/i;
const SOUND = /\.(mp3|m4a|aac|wav|flac|og[ag]|opus)$/i;
const SHADER = /\.(glsl|frag|fs)$/i;

/** The design with `file` in each place where a missing one of its name was. */
function restored(design: Design, file: StoredFile): Design | undefined {
  let found = false;
  const restore = (values: Values): Values =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => {
        const missed = isFile(value) && value.name === file.name && urlOf(value) === null;
        found ||= missed;
        return [name, missed ? file : value];
      }),
    );
  const shared = restore(design.shared);
  const layers = design.layers.map(({ tag, values }) => ({ tag, values: restore(values) }));
  return found ? { ...design, shared, layers } : undefined;
}

function withRoom(design: Design): Design {
  if (design.layers.length >= MAX_LAYERS) throw new Error(`A design has up to ${MAX_LAYERS} layers. Remove one first.`);
  return design;
}

/** Where the outermost tag takes no subject, one that does goes round it. A bare `<uv-transform>` changes nothing. */
export function showing(design: Design, subject: Changes): Design {
  if (takesSubject(design.layers[0].tag, Object.keys(subject)[0])) return withSubject(design, subject);
  const { src, shape } = subject;
  const isModel = shape || MODEL.test(isFile(src) ? src.name : `${src}`);
  const host = { tag: isModel ? 'toon-shade' : 'uv-transform', values: {} };
  return withSubject(spliced(withRoom(design), 0, 0, host), subject);
}

/** Every layer stays. */
export async function withFile(current: () => Design, stored: StoredFile, file: File): Promise<Design> {
  const code = SHADER.test(file.name) && (await file.text());
  const design = current();
  if (code !== false) {
    const at = design.layers.findIndex(({ tag }) => tag === SHADER_TAG);
    const added = { tag: SHADER_TAG, values: { code } };
    return at < 0 ? spliced(withRoom(design), design.layers.length, 0, added) : withLayer(design, at, { code });
  }
  const again = restored(design, stored);
  if (again) return again;
  if (SOUND.test(file.name)) return withShared(design, { audio: stored });
  const { tag } = design.layers[0];
  const isSprite = !takesSubject(tag) && rowOf(tag, 'src') && !MODEL.test(file.name);
  return isSprite ? withLayer(design, 0, { src: stored }) : showing(design, { src: stored });
}
