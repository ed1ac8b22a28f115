import { useTexture, type ImageSource, type Scope } from '../../src/index.js';
import { checkOrigin, useSampler, warnOnce } from '../../src/kit.js';
import type { Bound, Sampling } from './binding.js';
import type { Node } from './find-source.js';
import { bufferName, type Channel } from './project.js';
import { useSpecialChannel } from './special-channels.js';

const SPECIAL = /^(cube\(|(keyboard|volume|sound|music|mic|microphone|webcam)$)|\.(mp3|wav|m4a|aac|flac|oga)$/i;

/**
 * A channel's own settings win over the tag's. Unless either is set, what is `drawn` here, a buffer or the picture
 * under a filter, is linear and clamped, as Shadertoy's buffers are.
 */
export function samplingOf(node: Node, channel?: Partial<Channel>, drawn = false): Sampling {
  const filter = channel?.filter ?? (drawn && !node.isSet('channelFilter') ? 'linear' : node.values.channelFilter);
  const wrap = channel?.wrap ?? (drawn && !node.isSet('channelWrap') ? 'clamp' : node.values.channelWrap);
  return { wrap, nearest: filter === 'nearest', mipmaps: filter === 'mipmap' };
}

function useSource(scope: Scope, node: Node, channel: Channel, source: ImageSource | null, label: string): Bound {
  const sampling = samplingOf(node, channel);
  const checkUrl = (url: string): void => {
    if (channel.namedBy === undefined || url.startsWith('#')) return;
    checkOrigin(new URL(url, scope.element.baseURI), channel.namedBy);
  };
  if (typeof source === 'string' && SPECIAL.test(source)) {
    const bound = useSpecialChannel(scope, node.element, source, sampling, label, checkUrl);
    if (bound) return bound;
    source = null;
  }
  if (typeof source === 'string') checkUrl(source);
  const texture =
    source && channel.unflipped ? useTexture(scope, source, sampling) : useSampler(scope, source, sampling);
  return { texture, size: texture?.pixels };
}

/** Any channel but one of the shader's buffers. `label` is what to call it in a warning. */
export function useChannel(scope: Scope, node: Node, channel: Channel, label: string): Bound {
  const { source, fallback } = channel;
  const buffer = bufferName(source);
  if (buffer) warnOnce(node.element, `${label} is ${buffer}, but there is no such pass, so it is black.`);
  try {
    return useSource(
      scope,
      node,
      channel,
      buffer || (typeof source === 'string' && /^none$/i.test(source)) ? null : source,
      label,
    );
  } catch (error) {
    if (!fallback) throw error;
    try {
      return useSource(scope, node, channel, fallback, label);
    } catch {
      throw error;
    }
  }
}
