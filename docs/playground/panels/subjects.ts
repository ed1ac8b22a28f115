// The choice of subject.
import { html, nothing } from 'lit';
import { control } from '../../editor/controls.js';
import { chips, fileChooser, wordsBox, type FileUse } from '../../editor/fields.js';
import { isFile, type Value } from '../../editor/markup.js';
import { notifyOf } from '../../editor/messages.js';
import { contentOf, namedSubject } from '../design-markup.js';
import { CONTENTS, SUBJECTS, withSubject, type Changes, type Content, type Design } from '../design.js';
import { detailsOf, isColor, isPlainColor, OWN_WORDS } from '../details.js';
import { showing, withFile } from '../drop.js';
import { share, store } from '../session.js';

const SAMPLES: Record<string, Changes> = {
  logo: { src: 'media/logo.svg' },
  picture: { src: 'media/picture.png' },
  model: { src: 'media/model.glb' },
  shape: { shape: 'knot' },
  text: { text: 'Hello' },
};

export const useFile: FileUse = async (stored, file) => store.change(await withFile(() => store.state, stored, file));

/** The name of the chip for the design's subject. A subject that has none is the user's `own`. */
function chosenIn(design: Design): string {
  const { shared } = design;
  const named = namedSubject(design);
  if (!named) return contentOf(design) ?? 'built-in';
  if (named === 'text' || named === 'shape') return named;
  return Object.keys(SAMPLES).find((name) => SAMPLES[name].src === shared.src) ?? 'own';
}

const change = async (design: Design, name: string) =>
  store.change(
    name in SAMPLES
      ? showing(design, SAMPLES[name])
      : withSubject(
          design,
          {},
          CONTENTS.find((one) => one === name),
        ),
  );

const COLOR_ROW = {
  kind: 'color',
  expects: 'a colour',
  parse: (input: unknown) => (isPlainColor(`${input}`) ? input : undefined),
};
const WORDS_ROW = { kind: 'text', expects: 'any words', parse: (input: unknown) => input };

/** Emptied words are left out of the content, and an emptied colour is the content's own again. */
const detailControls = (design: Design, content: Content) =>
  html`<div class="details">
    ${Object.entries(detailsOf(design, content)).map(([name, value]) => {
      const attribute = `${content}.${name}`;
      const row = { attribute, label: name, default: '', ...(isColor(name) ? COLOR_ROW : WORDS_ROW) };
      const set = (next: Value | null, gesture?: string) => {
        if (!isColor(name)) share({ [attribute]: next ?? '' }, gesture);
        else if (!next || isPlainColor(`${next}`)) share({ [attribute]: next }, gesture);
      };
      return control({ id: `detail-${name}`, row, value, set });
    })}
  </div>`;

export function subjectList() {
  const design = store.state;
  const { content, shared } = design;
  const chosen = chosenIn(design);
  const names = ['built-in', ...CONTENTS, ...Object.keys(SAMPLES)];
  const labels = Object.fromEntries(names.map((name) => [name, name[0].toUpperCase() + name.slice(1)]));
  if (chosen === 'own') labels.own = isFile(shared.src) ? shared.src.name : 'Your own';
  const choose = (name: string) => name !== chosen && change(design, name).catch(notifyOf);
  const waits = !namedSubject(design) && SUBJECTS.some((name) => name in shared);
  const words =
    chosen === 'text'
      ? wordsBox('The words', `${shared.text}`, (text, gesture) => store.change(withSubject(design, { text }), gesture))
      : content &&
        wordsBox('The words', design.words ?? OWN_WORDS[content], (words, gesture) =>
          store.change({ ...design, words }, gesture),
        );
  return html`<h2>Subject</h2>
    ${chips('Subject', labels, chosen, choose)}${words ?? nothing}${content ? detailControls(design, content) : nothing}
    ${waits ? html`<p>This tag cannot show your subject, which is kept for one that can.</p>` : nothing}
    ${fileChooser('Choose a subject', 'SVG, image, video, model, sound or GLSL', useFile)}`;
}
