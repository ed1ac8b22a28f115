// The JSON that Shadertoy exports, and that its API gives.
import { params } from './params.js';
import { bufferName, CHANNELS, type Channel, type PassText } from './project.js';

interface Input {
  id?: string | number;
  channel: number;
  /** The API calls these two `ctype` and `src`. */
  type?: string;
  ctype?: string;
  filepath?: string;
  src?: string;
  sampler?: { filter?: string; wrap?: string; vflip?: string | boolean; srgb?: string | boolean } | null;
}

interface RenderPass {
  code: string;
  name?: string;
  type?: string;
  inputs?: Input[];
  outputs?: { id: string | number }[];
}

const SITE = 'https://www.shadertoy.com';

function renderPasses(text: string): RenderPass[] {
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`the source is neither GLSL nor valid JSON: ${(error as Error).message}`, { cause: error });
  }
  const [shader] = [json.Shader ?? json.shaders ?? json].flat();
  const passes: unknown = shader?.renderpass;
  if (Array.isArray(passes) && passes.every((pass) => typeof pass?.code === 'string')) return passes as RenderPass[];
  throw new Error('the JSON is not a Shadertoy export: it has no "renderpass" list with the code of each pass');
}

/** Where a file of the site is looked for: under its path from the JSON file's folder, and then in that folder itself. */
function locate(path: string, base: string): string[] {
  const { href, hostname, pathname } = new URL(path, SITE);
  if (hostname && !/(^|\.)shadertoy\.com\.?$/.test(hostname)) return [href];
  if (href.startsWith('data:')) return [href];
  if (!URL.canParse('.', base)) throw new Error(`the JSON has no folder in which to look for ${pathname}`);
  return [`.${pathname}`, `./${pathname.split('/').at(-1)}`].map((relative) => new URL(relative, base).href);
}

/** The passes of the first shader in the file. */
export function readShadertoyJson(text: string, base: string, warnings: string[]): PassText[] {
  const passes = renderPasses(text);
  const buffers = passes.filter(({ type }) => type === 'buffer');
  const nameOf = (pass: RenderPass): string =>
    pass.type === 'buffer'
      ? (bufferName(pass.name) ?? `buffer-${'abcd'[buffers.indexOf(pass)]}`)
      : (pass.type ?? 'image');

  function readChannel({ id, type, ctype, filepath, src, ...input }: Input): Channel {
    const sampler = input.sampler ?? {};
    const kind = type ?? ctype ?? 'texture';
    const path = filepath ?? src ?? '';
    const options = {
      filter: params.channelFilter.parse(sampler.filter),
      wrap: params.channelWrap.parse(sampler.wrap),
    };
    if (kind === 'buffer') {
      const writer = buffers.find(({ outputs }) => outputs?.some((output) => output?.id === id));
      const letter = 'abcd'[+(/buffer0(\d)/.exec(path)?.[1] ?? 0)];
      return { source: writer ? nameOf(writer) : `buffer-${letter}`, ...options };
    }
    if (/previz\/cubemap/.test(path)) throw new Error('it reads a Cube A pass, which is not supported');
    if (!/^(texture|video|cubemap)$/.test(kind))
      return { source: /^(keyboard|volume|webcam)$/.test(kind) ? kind : 'sound' };
    if (`${sampler.srgb}` === 'true') warnings.push(`sRGB decoding is not supported, so ${path} is read as it is.`);
    const [source, fallback] = locate(path, base).map((url) => (kind === 'cubemap' ? `cube("${url}")` : url));
    return { source, fallback, namedBy: base, unflipped: `${sampler.vflip}` === 'false', ...options };
  }

  const known = passes.filter((pass) => /^(image|common|buffer-[a-d])$/.test(nameOf(pass)));
  for (const pass of passes)
    if (!known.includes(pass)) warnings.push(`the ${nameOf(pass)} pass is not supported, and is left out.`);
  if (!known.some((pass) => nameOf(pass) === 'image')) throw new Error('the JSON has no image pass');
  return known.map((pass) => {
    const inputs = CHANNELS.map((n) => pass.inputs?.find((input) => Number(input?.channel) === n));
    return { name: nameOf(pass), text: pass.code, channels: inputs.map((input) => input && readChannel(input)) };
  });
}
