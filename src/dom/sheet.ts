import { ours } from './tree.js';

export type StyleTree = Document | ShadowRoot;

/** A constructed style sheet, which passes a strict Content Security Policy. It is in its tree while it has rules. */
export class Sheet {
  #sheet?: CSSStyleSheet;
  #css = '';

  constructor(private readonly tree: StyleTree) {}

  set disabled(disabled: boolean) {
    if (this.#sheet) this.#sheet.disabled = disabled;
  }

  /** Says whether that has changed anything. Assigning `adoptedStyleSheets`, or a move to another document, drops it. */
  set(css: string): boolean {
    const { tree } = this;
    const adopted = !!this.#sheet && tree.adoptedStyleSheets.includes(this.#sheet);
    if (css === this.#css && adopted === !!css) return false;
    this.#css = css;
    const view = (tree.ownerDocument ?? tree).defaultView;
    if (css && view && !adopted) {
      this.#sheet = new view.CSSStyleSheet();
      ours.sheets.add(this.#sheet);
      tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, this.#sheet];
    }
    if (css) this.#sheet?.replaceSync(css);
    else if (adopted) tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    return true;
  }
}
