import { html, nothing, render } from 'lit';
import { backdropButton, chips } from '../editor/fields.js';
import { startEditor, type Frame } from '../editor/frame.js';
import { copyHtmlButton, output } from '../editor/output.js';
import { saveButtons } from './map-files.js';
import { regionsTab } from './regions-tab.js';
import { traceTab } from './trace-tab.js';
import { edit, stage, store, usingMaps } from './work.js';

const TABS = { trace: traceTab, regions: regionsTab };
const TITLES = { trace: 'Trace map', regions: 'Scroll and rotate maps' };
const SOURCES = { attributes: 'Attributes alone', maps: 'The map files' };

function frame(): Frame {
  const { tab: name, backdrop } = store.state;
  const { fromMaps } = store.state[name];
  const tab = TABS[name];
  const markup = tab.markup();
  stage.show(markup, backdrop);
  render(tab.overlay?.() ?? nothing, stage.element);
  const controls = html`${chips('Kind of map', TITLES, name, (chosen) => edit({ tab: chosen }))}${tab.controls()}
    <h2>Save</h2>
    ${saveButtons(tab.maps())}
    <h2>The preview and the HTML use</h2>
    ${chips('The preview and the HTML use', SOURCES, fromMaps ? 'maps' : 'attributes', (chosen) => edit(usingMaps(name, chosen === 'maps')))}`;
  return {
    title: 'Map studio',
    preview: stage.element,
    problems: [...stage.problems, ...(tab.problems?.() ?? [])],
    actions: [backdropButton(backdrop, (chosen) => edit({ backdrop: chosen })), copyHtmlButton(markup, backdrop)],
    panels: {
      inspector: { label: 'Controls', content: controls },
      output: { label: 'HTML', content: output(markup, backdrop) },
    },
  };
}

startEditor(store, frame, (stored, file) => TABS[store.state.tab].useFile(stored, file));
