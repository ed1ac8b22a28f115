// The design on this page, its preview, and the layer that the controls are for.
import type { Backdrop } from '../editor/markup.js';
import { redraw } from '../editor/redraw.js';
import { Stage } from '../editor/stage.js';
import { Store } from '../editor/store.js';
import { shownTheme } from '../site/client/theme.js';
import { describe, withShared, type Changes, type Design } from './design.js';
import { writeLink } from './link.js';
import { openLink } from './open-link.js';

const FIRST_DESIGN = '#v3?backdrop=dark&src=media/logo.svg;emissive-waves?preset=comet';

const read = (link: string): Design => openLink(link).design;

export const store = new Store('playground', { write: writeLink, read, describe }, read(FIRST_DESIGN));
export const stage = new Stage();

let selected = 0;

/** The index of the selected layer. */
export const selection = (): number => Math.min(selected, store.state.layers.length - 1);

export function select(at: number): void {
  selected = at;
  redraw();
}

export const backdrop = (): Backdrop => store.state.backdrop ?? shownTheme();

export const share = (changes: Changes, gesture?: string): void =>
  store.change(withShared(store.state, changes), gesture);
