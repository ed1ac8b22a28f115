import { html } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import motion from 'lucide-static/icons/activity.svg';
import down from 'lucide-static/icons/arrow-down.svg';
import up from 'lucide-static/icons/arrow-up.svg';
import check from 'lucide-static/icons/check.svg';
import backdrop from 'lucide-static/icons/contrast.svg';
import copy from 'lucide-static/icons/copy.svg';
import download from 'lucide-static/icons/download.svg';
import hidden from 'lucide-static/icons/eye-off.svg';
import shown from 'lucide-static/icons/eye.svg';
import recent from 'lucide-static/icons/history.svg';
import link from 'lucide-static/icons/link.svg';
import pause from 'lucide-static/icons/pause.svg';
import play from 'lucide-static/icons/play.svg';
import add from 'lucide-static/icons/plus.svg';
import redo from 'lucide-static/icons/redo-2.svg';
import reset from 'lucide-static/icons/rotate-ccw.svg';
import undo from 'lucide-static/icons/undo-2.svg';
import upload from 'lucide-static/icons/upload.svg';
import remove from 'lucide-static/icons/x.svg';

// prettier-ignore
const FILES = {
  add, backdrop, check, copy, down, download, hidden, link, motion, pause, play, recent, redo, remove, reset, shown,
  undo, up, upload,
};

export type IconName = keyof typeof FILES;

export const icon = (name: IconName) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    ${unsafeSVG(/<svg[^>]*>([^]*)<\/svg>/.exec(FILES[name])![1])}
  </svg>`;

/** For a button that removes or moves its own row: the second click of a double one lands on the next row's button. */
export const singleClick = (action: (event: MouseEvent) => void) => (event: MouseEvent) =>
  event.detail < 2 && action(event);

/** A button that is not `enabled` keeps the focus, which a `disabled` one would drop. */
export const iconButton = (name: IconName, label: string, onClick: (event: MouseEvent) => void, enabled = true) =>
  html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    aria-disabled=${!enabled}
    @click=${(event: MouseEvent) => enabled && onClick(event)}
  >
    ${icon(name)}
  </button>`;
