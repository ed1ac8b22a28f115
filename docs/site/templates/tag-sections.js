// The generated parts of a tag's page: its presets and its reference.
import { byGroup, defaultText, SHARED, sharedOf, signature, valueText } from '../../catalog/rows.js';
import { playgroundLink } from '../code.js';
import { markup, raw } from '../html.js';
import { inlineHtml } from '../markdown.js';
import { SLIDES } from '../media-paths.js';

const inline = (text) => inlineHtml(text, 'tags/');

/** A tag that moves between its children has nothing to show without some. */
export const takesSlides = ({ members }) => members.some(({ name }) => name === 'next');

/** `root` leads to the top of the site. */
export const slidesFor = (entry, root) =>
  takesSlides(entry) && SLIDES.map((path) => markup`<img src="${root + path}" alt="">`);

function presetCard(entry, preset) {
  const { tag } = entry;
  const slides = slidesFor(entry, '../');
  return markup`<a class="preset" id="preset-${preset}" href="../${playgroundLink(tag, preset)}">
    <span class="preset-stage dark"><template data-when-near><${tag} preset="${preset}" ${slides && raw('interval="2"')}>${slides}</${tag}></template></span>
    <code>${preset}</code>
  </a>`;
}

export const presetGallery = (entry) => markup`<h2 id="preset-gallery">Preset gallery</h2>
  <p>Write <code>&lt;${entry.tag} preset="${entry.presets[0]}"&gt;</code>. Your own attributes win over the preset's. Choose one to open it in the playground.</p>
  <div class="presets">${entry.presets.map((name) => presetCard(entry, name))}</div>`;

const attributeRow = (row) => markup`<div id="attribute-${row.attribute}">
  <dt><a href="#attribute-${row.attribute}"><code>${row.attribute}</code></a>${row.name !== row.attribute && markup`<small>.${row.name}</small>`}</dt>
  <dd>
    <p>${inline(row.description)}</p>
    <p class="facts"><span>${inline(valueText(row))}</span>${defaultText(row) && markup`<span>default ${inline(defaultText(row))}</span>`}</p>
  </dd>
</div>`;

const groups = (rows) =>
  byGroup(rows).map(([group, list]) => markup`<h3>${group}</h3><dl>${list.map(attributeRow)}</dl>`);

const plainRows = (kind, rows) =>
  markup`<dl>${rows.map(
    ([name, title, text]) =>
      markup`<div id="${kind}-${name}"><dt><code>${title}</code></dt><dd><p>${inline(text)}</p></dd></div>`,
  )}</dl>`;

function membersAndEvents(members, events) {
  const memberRows = members.map((member) => [member.name, signature(member), member.description]);
  const eventRows = events.map(({ name, description }) => [name, name, description]);
  return markup`<h2 id="member-list">Other members</h2>
    ${plainRows('member', memberRows)}
    <h2 id="event-list">Events</h2>
    <p>They do not bubble.</p>
    ${plainRows('event', eventRows)}`;
}

/** The page of shared attributes, with an anchor on each attribute's first row, and the shared members and events. */
export function sharedReference(content, catalog) {
  const seen = new Set();
  const anchored = content.replace(/<tr>(?=\s*<td[^>]*><code>([\w-]+)<)/g, (row, attribute) => {
    if (seen.has(attribute)) return row;
    seen.add(attribute);
    return `<tr id="attribute-${attribute}">`;
  });
  const others = membersAndEvents(sharedOf(catalog, 'members'), sharedOf(catalog, 'events'));
  return `${anchored}<section class="reference">${others}</section>`;
}

export function reference(entry) {
  const rows = (shared) => entry.params.filter((row) => row.shared === shared);
  return markup`<section class="reference">
    <h2 id="attributes">Attributes</h2>
    <p>Each attribute is also a typed property. <a href="../guides/values.html">Values</a> lists the forms that they read.</p>
    ${groups(rows(undefined))}
    ${Object.entries(SHARED).map(
      ([shared, title]) =>
        rows(shared).length > 0 &&
        markup`<details><summary>Shared: ${title.toLowerCase()} <small>${rows(shared).length}</small></summary>${groups(rows(shared))}</details>`,
    )}
    ${membersAndEvents(entry.members, entry.events)}
  </section>`;
}
