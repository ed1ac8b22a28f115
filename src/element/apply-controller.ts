import type { ReactiveController } from '@lit/reactive-element';
import { adoptStyle } from '../dom/box-style.js';
import type { Appliers } from './apply-to.js';
import { STATES } from './internals.js';
import type { Tag } from './tag.js';

/** Under `display: none`, WebKit would not keep the styles of the copies inside up to date. */
const NO_ROOM =
  ':host{all:initial!important;position:fixed!important;contain:strict!important;visibility:hidden!important}';

/** What a tag with `apply-to` has in place of a box. */
export class ApplyController implements ReactiveController {
  #appliers?: Appliers;
  #joining?: Promise<void>;
  #active = false;

  constructor(private readonly tag: Tag) {
    tag.addController(this);
  }

  /** The hidden copies that draw for the tag at present. */
  get copies(): Tag[] {
    return this.#appliers?.copiesOf(this.tag) ?? [];
  }

  /** Takes in the tag's values. */
  update(): void {
    adoptStyle(this.tag.shadowRoot!, NO_ROOM);
    this.#active = true;
    this.#joining ??= this.#join();
    this.changed();
  }

  changed(): void {
    this.#appliers?.changed();
  }

  /** The tag has left the page, or no longer has `apply-to`. */
  hostDisconnected(): void {
    this.#active = false;
    this.#appliers?.remove(this.tag);
    this.#appliers = undefined;
    this.#joining = undefined;
  }

  async whenRendered(): Promise<void> {
    await this.#joining;
    await this.#appliers?.whenRendered(this.tag);
  }

  async #join(): Promise<void> {
    const { tag } = this;
    try {
      const { appliersOf } = await import('./apply-to.js');
      if (!this.#active) return;
      this.#appliers = appliersOf(tag.getRootNode() as Document);
      this.#appliers.add(tag);
    } catch (error) {
      // The next change tries again.
      this.#joining = undefined;
      tag[STATES].setLoadState('error');
      tag.emit('error', error as Error);
    }
  }
}
