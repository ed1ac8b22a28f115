// A glTF names its buffers and textures as other files. A stored file has no neighbours, so they are written into it.

interface Part {
  uri?: string;
}

export const isGltf = ({ name }: File): boolean => /\.gltf$/i.test(name);

const dataUrl = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });

/** Dropped files have no folders. Some exporters leave a `%` in a name as it is. */
function fileName(uri: string): string {
  const name = uri.split(/[/\\]/).at(-1)!;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Writes the files into their parts, and gives the names of those that are not among `files`. */
async function embed(parts: unknown, files: readonly File[]): Promise<string[]> {
  const missing = new Set<string>();
  for (const part of Array.isArray(parts) ? (parts as (Part | null)[]) : []) {
    if (typeof part?.uri !== 'string' || /^[a-z]+:/i.test(part.uri)) continue;
    const name = fileName(part.uri);
    const file = files.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (file) part.uri = await dataUrl(file);
    else missing.add(name);
  }
  return [...missing];
}

/** The glTF with the `files` that it names in it. It throws for a missing buffer, and reports a missing texture. */
export async function wholeGltf(gltf: File, files: readonly File[], report: (text: string) => void): Promise<File> {
  const json = await new Response(gltf).json().catch(() => null);
  // The tag says what is wrong with a file that is no glTF.
  if (!json) return gltf;
  const buffers = await embed(json.buffers, files);
  const textures = await embed(json.images, files);
  const missing = new Intl.ListFormat('en').format([...buffers, ...textures]);
  const message = `${gltf.name} also needs ${missing}. Drop all of its files together.`;
  if (buffers.length) throw new Error(message);
  if (textures.length) report(message);
  return new File([JSON.stringify(json)], gltf.name, { type: gltf.type });
}
