import { findById } from '../../core/lineage.js';
import { warnOnce } from '../../core/warn-once.js';
import { soundOf, type Sound } from './sound.js';
import { isMediaElement, type AudioInput, type AudioSource } from './source.js';

/** The first events of a media element that has come to the page late, or has replaced another. */
const ARRIVAL_EVENTS = ['loadstart', 'loadedmetadata', 'play'];

/** The source that an element's `audio` names, if it is there. An id counts in the element's own tree or its document. */
export function findAudio(element: Element, input: AudioInput): AudioSource | undefined {
  if (typeof input !== 'string') return input;
  const found = findById(element, input.replace(/^#/, ''));
  if (isMediaElement(found)) return found;
  if (element.isConnected && element.ownerDocument.readyState !== 'loading')
    warnOnce(element, `cannot find audio="${input.slice(0, 200)}": expected #id of an <audio> or a <video>.`);
}

/** Listens for one tag to whichever source `find` gives, until the signal aborts. */
export class SoundListener {
  #sound?: Sound;

  /** `wake` asks for a frame. */
  constructor(
    private readonly tag: Element,
    private readonly find: () => AudioSource | undefined,
    private readonly wake: () => void,
    private readonly signal: AbortSignal,
  ) {
    const arrived = (): void => {
      if (find() !== this.#sound?.source) wake();
    };
    // Media events do not bubble, but they can be captured.
    for (const tree of [tag.getRootNode(), tag.ownerDocument])
      for (const type of ARRIVAL_EVENTS) tree.addEventListener(type, arrived, { capture: true, signal });
    signal.addEventListener('abort', () => this.#sound?.removeListener(this.#changed));
  }

  /** The sound of the source that is named now. */
  sound(): Sound | undefined {
    if (this.signal.aborted) return;
    const source = this.find();
    if (source !== this.#sound?.source) {
      this.#sound?.removeListener(this.#changed);
      this.#sound = source && soundOf(source);
      this.#sound?.addListener(this.#changed);
      this.#passOnWarning();
    }
    return this.#sound;
  }

  #passOnWarning(): void {
    if (this.#sound?.warning) warnOnce(this.tag, this.#sound.warning);
  }

  readonly #changed = (): void => {
    this.#passOnWarning();
    this.wake();
  };
}
