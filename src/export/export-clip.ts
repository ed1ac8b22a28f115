import type { ClipOptions } from './clip-options.js';

/** Renders a tag, or the tags inside any other element, frame by frame to a file. They carry on playing on the page. */
export const exportClip = async (element: Element, options: ClipOptions = {}): Promise<Blob> =>
  (await import('./record.js')).record(element, options);
