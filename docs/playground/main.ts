import 'shader-elements';
import { html } from 'lit';
import { startEditor, type Frame } from '../editor/frame.js';
import { icon } from '../editor/icons.js';
import { copyButton, copyHtmlButton, output } from '../editor/output.js';
import { redraw } from '../editor/redraw.js';
import { onThemeChange } from '../site/client/theme.js';
import { followAddress } from './address.js';
import { designMarkup } from './design-markup.js';
import { openExport } from './panels/export.js';
import { inspector } from './panels/inspector.js';
import { layerList } from './panels/layers.js';
import { preview } from './panels/preview.js';
import { subjectList, useFile } from './panels/subjects.js';
import { tagList } from './panels/tag-list.js';
import { backdrop, stage, store } from './session.js';

/** The address is saved first, so that it is there to copy by hand if the clipboard is refused. */
function link(): string {
  store.save();
  return new URL(store.text, location.href).href;
}

function frame(): Frame {
  const markup = designMarkup(store.state);
  return {
    title: 'Playground',
    preview: preview(),
    problems: stage.problems,
    actions: html`${copyButton('link', 'Copy link', link)}
      <button class="button" data-export @click=${openExport}>
        ${icon('download')}<span class="label">Export</span>
      </button>
      ${copyHtmlButton(markup, backdrop())}`,
    panels: {
      stack: { label: 'Design', content: html`${layerList()}${subjectList()}${tagList()}` },
      inspector: { label: 'Controls', content: inspector() },
      output: { label: 'HTML', content: output(markup, backdrop()) },
    },
  };
}

followAddress();
onThemeChange(redraw);
startEditor(store, frame, useFile);
