// The choice of subject.
import { html, nothing } from 'lit';
import { chips, fileChooser, wordsBox, type FileUse } from '../../editor/fields.js';
import { isFile } from '../../editor/markup.js';
import { notifyOf } from '../../editor/messages.js';
import { OWN_WORDS } from '../contents.js';
import { contentOf } from '../design-markup.js';
import { CONTENTS, SUBJECTS, withSubject, type Changes, type Design } from '../design.js';
import { showing, withFile } from '../drop.js';
import { store } from '../session.js';
import { takesSubject } from '../tags.js';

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
  const named = takesSubject(design.layers[0].tag) && SUBJECTS.find((name) => name in shared);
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

export function subjectList() {
  const design = store.state;
  const { content, shared, layers } = design;
  const chosen = chosenIn(design);
  const names = ['built-in', ...CONTENTS, ...Object.keys(SAMPLES)];
  const labels = Object.fromEntries(names.map((name) => [name, name[0].toUpperCase() + name.slice(1)]));
  if (chosen === 'own') labels.own = isFile(shared.src) ? shared.src.name : 'Your own';
  const choose = (name: string) => name !== chosen && change(design, name).catch(notifyOf);
  const waits = !takesSubject(layers[0].tag) && SUBJECTS.some((name) => name in shared);
  const words =
    chosen === 'text'
      ? wordsBox('The words', `${shared.text}`, (text, gesture) => store.change(withSubject(design, { text }), gesture))
      : content &&
        wordsBox('The words', design.words ?? OWN_WORDS[content], (words, gesture) =>
          store.change({ ...design, words }, gesture),
        );
  return html`<h2>Subject</h2>
    ${chips('Subject', labels, chosen, choose)}${words ?? nothing}
    ${waits ? html`<p>Your subject is kept for a material or a filter. This tag paints its own picture.</p>` : nothing}
    ${fileChooser('Choose a subject', 'SVG, image, video, model or GLSL', useFile)}`;
}
