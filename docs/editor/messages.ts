// What the user is told, over the preview.
import { html, nothing } from 'lit';
import { iconButton } from './icons.js';
import { redraw } from './redraw.js';

let notice = '';

/** Reports something that is over, such as a refused file. It shows until it is dismissed or another takes its place. */
export function notify(text: string): void {
  notice = text;
  redraw();
}

export const notifyOf = (error: unknown): void => notify((error as Error).message);

/** `problems` have a cause that is still there, so they cannot be dismissed. */
export const messages = (problems: readonly string[]) =>
  html`<div class="messages" role="alert">
    ${problems.map((problem) => html`<p class="problem">${problem}</p>`)}
    ${notice ? html`<p class="notice"><span>${notice}</span>${iconButton('remove', 'Dismiss', () => notify(''))}</p>` : nothing}
  </div>`;
