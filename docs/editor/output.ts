// The HTML to take away, in three forms, and the buttons that copy.
import { html, nothing } from 'lit';
import { copyText } from '../site/client/clipboard.js';
import { onSite, SITE } from '../site/client/site-root.js';
import { chips } from './fields.js';
import { icon, type IconName } from './icons.js';
import { BACKDROPS, element, elementsIn, filesIn, joinPieces, print } from './markup.js';
import type { Backdrop, Markup, Piece } from './markup.js';
import { notify, notifyOf } from './messages.js';
import { redraw } from './redraw.js';

const FORMS = { tag: 'Tag alone', backdrop: 'With its backdrop', page: 'Whole page' };
let form: keyof typeof FORMS = 'tag';

function pieces(markup: Markup, backdrop: Backdrop): Piece[] {
  if (form === 'tag') return print(markup);
  const { background, color } = BACKDROPS[backdrop];
  const colors = `background: ${background}; color: ${color}; color-scheme: ${backdrop}`;
  if (form === 'backdrop') return print(element('div', { style: `padding: 24px; ${colors}` }, markup));
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, 'My effect'),
    element('script', { type: 'module', src: onSite('dist/shader-elements.js') }),
  );
  const body = element('body', { style: `margin: 24px; ${colors}` }, markup);
  return [['punctuation', '<!doctype html>\n'], ...print(element('html', { lang: 'en' }, head, body))];
}

export const copyButton = (name: IconName, label: string, text: () => string, classes = '', done?: () => void) =>
  html`<button
    class="button ${classes}"
    data-copies=${name}
    @click=${(event: Event) =>
      copyText(event.currentTarget as HTMLElement, text())
        .then(done)
        .catch(notifyOf)}
  >
    <span class="swap">${icon(name)}${icon('check')}</span><span class="label">${label}</span>
  </button>`;

let hasCopied = false;

/** A file that is opened from the disk cannot load a module or a picture's pixels. */
function adviseOnce(): void {
  if (hasCopied) return;
  hasCopied = true;
  const script =
    form === 'page' ? 'The page needs' : "Your page needs the library's script, which “Whole page” shows, and";
  notify(`Copied. ${script} a web server: it does not work when it is opened as a file.`);
}

export const copyHtmlButton = (markup: Markup, backdrop: Backdrop) =>
  copyButton('copy', 'Copy HTML', () => joinPieces(pieces(markup, backdrop)), 'primary', adviseOnce);

function notes(markup: Markup) {
  const names = [...new Set(filesIn(markup).map(({ name }) => name))];
  const values = elementsIn(markup).flatMap(({ attributes }) => Object.values(attributes));
  const borrows = form === 'page' || values.some((value) => `${value}`.startsWith(SITE));
  return html`${names.length ? html`<p class="note">Put <b>${new Intl.ListFormat('en').format(names)}</b> beside your page. Your files stay on this device: they are in no link and no HTML.</p>` : nothing}
  ${
    borrows
      ? html`<p class="note">
          This HTML loads files from this site. <a href=${onSite('guides/getting-started.html')}>Serve your own</a>
          before you publish it.
        </p>`
      : nothing
  }`;
}

function chooseForm(chosen: typeof form): void {
  form = chosen;
  redraw();
}

export function output(markup: Markup, backdrop: Backdrop) {
  const tokens = pieces(markup, backdrop).map(([kind, text]) => html`<span class="token ${kind}">${text}</span>`);
  return html`${chips('Form of the HTML', FORMS, form, chooseForm)}
    <div class="code">
      <pre tabindex="0" aria-label="HTML"><code>${tokens}</code></pre>
    </div>
    ${notes(markup)}`;
}
