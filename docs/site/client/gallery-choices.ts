// What the reader has chosen in the gallery. It outlasts a reload and Back, for as long as the tab is open.
import type { StoredFile } from '../../editor/files.js';

const FIELDS = ['query', 'kind', 'subject', 'backdrop'] as const;
type Field = (typeof FIELDS)[number];

export const form = document.querySelector<HTMLFormElement>('.gallery-filter')!;

const control = (name: Field) => form.elements.namedItem(name) as HTMLInputElement | RadioNodeList;

export const field = (name: Field): string => control(name).value;

let ownFile: StoredFile | undefined;

/** The reader's own file, if that is the chosen subject. */
export const chosenFile = (): StoredFile | undefined => (field('subject') === 'own' ? ownFile : undefined);

/** Offers a file among the subjects, and chooses it. */
export function chooseFile(file: StoredFile): void {
  ownFile = file;
  const choice = form.querySelector<HTMLInputElement>('[value=own]')!;
  choice.checked = true;
  choice.parentElement!.hidden = false;
  choice.parentElement!.lastChild!.textContent = file.name;
}

export function saveChoices(): void {
  const values = Object.fromEntries(FIELDS.map((name) => [name, field(name)]));
  try {
    sessionStorage.gallery = JSON.stringify({ ...values, ownFile });
  } catch {
    // Without storage, the choices last until the page is left.
  }
}

export function restoreChoices(): void {
  try {
    const saved = JSON.parse(sessionStorage.gallery);
    if (saved.ownFile) chooseFile(saved.ownFile);
    for (const name of FIELDS) control(name).value = saved[name];
  } catch {
    // Nothing was saved.
  }
}
