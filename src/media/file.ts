import type { Scope } from '../core/scope.js';
import { identity } from '../core/identity.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { credentialsFor, isForeign } from '../core/origin.js';
import { followProgress, withProgress, type Report } from './progress.js';

export type FileKind = 'image' | 'svg' | 'exr' | 'hdr' | 'video' | 'model' | 'html';

export type RequestOptions = Pick<RequestInit, 'credentials' | 'referrerPolicy'>;

export interface LoadedFile {
  /** Identifies the file in cache keys. */
  readonly key: string;
  /** Absolute. It is empty for a `Blob`. */
  readonly url: string;
  /** Where it came from, after any redirects. Its own references start from here. */
  readonly base: string;
  /** How it was asked for, which holds for a video's stream and for the files that it refers to. */
  readonly request: RequestOptions;
  /** Told from the content, never from the name or the server's content type. Anything unknown is an `image`. */
  readonly kind: FileKind;
  /** Only the start of a video, which the browser streams for itself. */
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const SNIFFED_BYTES = 4096;

export function kindOf(bytes: Uint8Array): FileKind {
  // Without zero bytes, UTF-16 reads as ASCII does.
  const binary = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
  const text = binary.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, '').trimStart();
  if (binary.startsWith('v/1\x01')) return 'exr';
  if (/^#\?(RADIANCE|RGBE)/.test(binary)) return 'hdr';
  if (/^([^]{4}ftyp(?!avi|hei|mif|msf)|.E\xdf\xa3|OggS)/.test(binary)) return 'video';
  if (/^(glTF|\{)/.test(text)) return 'model';
  if (/^(<\?xml[^>]*>\s*|<!--[^]*?-->\s*)?<(!doctype\s+)?(html|head|body|title|script|meta|h1)\b/i.test(text))
    return 'html';
  return text.startsWith('<') ? 'svg' : 'image';
}

/** A URL for a message. A data URL is cut short. */
export const shortUrl = (url: string): string => url.replace(/^(data:.{40})[^]+/, '$1…');

/** An error that names the file. */
export const fileError = (url: string, cause: unknown): Error =>
  new Error(`cannot load ${shortUrl(url) || 'the given file'}: ${(cause as Error).message ?? cause}`, { cause });

interface ReadOptions {
  /** Sees the file's start, and can end the reading there. */
  enough?(start: Uint8Array): boolean;
  report?: Report;
}

/** Reads a stream, up to the size limit. */
async function readStream(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  declared: number,
  { enough, report }: ReadOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // A Blob would hold one more copy, in another process.
  const join = (): Uint8Array<ArrayBuffer> => {
    const bytes = new Uint8Array(size);
    let at = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  };
  try {
    const brokeOff = (): Promise<never> => Promise.reject(new Error('the download broke off'));
    for (;;) {
      const part = await reader.read().catch(brokeOff);
      if (part.done) break;
      chunks.push(part.value);
      size += part.value.length;
      report?.(size, declared);
      if (enough && size >= 16 && enough(chunks.length > 1 ? join() : part.value)) break;
      if (size >= 16) enough = undefined;
      if (!enough && Math.max(size, declared) > MAX_FILE_BYTES) throw new Error('the file is past the limit of 256 MB');
    }
    return join();
  } finally {
    reader.cancel().catch(() => {});
  }
}

export interface FetchOptions extends RequestOptions, ReadOptions {
  signal?: AbortSignal;
}

/** A response with a good status. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init)
    // A plain <img> may have left a copy in the cache that was sent without CORS headers.
    .catch(() => fetch(url, { ...init, cache: 'reload' }))
    .catch(() => {
      throw new Error(
        isForeign(url) ? 'the request failed, or the server does not allow it with CORS headers' : 'the request failed',
      );
    });
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  return response;
}

export const readResponse = (response: Response, options: ReadOptions = {}): Promise<Uint8Array<ArrayBuffer>> =>
  readStream(response.body ?? new Blob().stream(), Number(response.headers.get('content-length')), options);

async function fetchFile(url: string, options: FetchOptions): Promise<Pick<LoadedFile, 'bytes' | 'base'>> {
  try {
    const response = await request(url, options);
    const bytes = await readResponse(response, options);
    if (!bytes.length) throw new Error('the file is empty');
    return { bytes, base: response.url || url };
  } catch (error) {
    throw fileError(url, error);
  }
}

/** A file's bytes. It fails with a message that names the URL and the cause. */
export const fetchBytes = async (url: string, options: FetchOptions = {}): Promise<Uint8Array<ArrayBuffer>> =>
  (await fetchFile(url, options)).bytes;

/** An `<img>` is asked for as it asks for itself. Where it says nothing, the tag does. */
function requestOptions({ fileSettings }: Scope, image?: HTMLImageElement): RequestOptions {
  const referrerPolicy = (image?.referrerPolicy ?? '') as ReferrerPolicy;
  const credentials = image?.crossOrigin ? credentialsFor(image.crossOrigin) : fileSettings.credentials();
  return { credentials, referrerPolicy };
}

/** The page's one copy of a file: that of a URL, of a `Blob`, or of the source that an `<img>` has chosen. */
export function useFile(scope: Scope, source: string | Blob | HTMLImageElement): LoadedFile | undefined {
  const image = typeof source === 'object' && 'currentSrc' in source ? source : undefined;
  const address = image ? image.currentSrc || image.src : (source as string | Blob);
  const options = requestOptions(scope, image);
  let url = '';
  try {
    if (typeof address === 'string') url = new URL(address, scope.element.baseURI).href;
  } catch {
    throw fileError(address as string, 'it is not a URL');
  }
  const blob = address as Blob;
  const key = url ? `${options.credentials},${options.referrerPolicy} ${url}` : identity(blob);
  scope.files.push(key);
  // The icons of one sprite file differ only in their fragments, and share one download.
  const shared = `file ${url ? key.split('#')[0] : key}`;
  const file = scope.use(shared, async (signal) => {
    const enough = (start: Uint8Array): boolean => kindOf(start) === 'video';
    const { bytes, base } = url
      ? await withProgress(shared, (report) => fetchFile(url, { ...options, signal, enough, report }))
      : { bytes: await readStream(blob.stream(), blob.size, { enough }), base: '' };
    return { key, url, base, bytes, request: options, kind: kindOf(bytes) };
  });
  if (!file) followProgress(scope.element, shared);
  return file && (file.key === key ? file : { ...file, key, url });
}

/** Turns a file into something that is kept for as long as it is used. A failure names the file. */
export const useDecoded = <T>(
  scope: Scope,
  file: LoadedFile,
  purpose: string,
  decode: (signal: AbortSignal) => Promise<T>,
): T | undefined =>
  scope.use(`${purpose} ${file.key}`, (signal) =>
    decode(signal).catch((error) => Promise.reject(fileError(file.url, error))),
  );
