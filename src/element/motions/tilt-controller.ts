import type { ReactiveController } from '@lit/reactive-element';
import { inputAreaOf } from '../../input/area.js';
import { Tilt } from '../../input/tilt.js';
import type { Tag } from '../tag.js';
import { motionContextOf } from './context.js';

/** Keeps a tilt going for as long as a tag on the page has `pointer-tilt`. */
export class TiltController implements ReactiveController {
  #running?: AbortController;

  constructor(private readonly tag: Tag) {
    tag.addController(this);
  }

  update(): void {
    const { tag } = this;
    const angle = (): number => (tag.root.playback.calm ? 0 : (tag.sharedValue('pointerTilt') as number));
    if (!tag.isConnected || !tag.sharedValue('pointerTilt')) return this.hostDisconnected();
    if (this.#running) return;
    this.#running = new AbortController();
    const { trigger } = motionContextOf(tag);
    new Tilt({ area: () => inputAreaOf(tag.root), trigger, angle }, this.#running.signal);
  }

  hostDisconnected(): void {
    this.#running?.abort();
    this.#running = undefined;
  }
}
