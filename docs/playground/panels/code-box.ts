// CodeMirror, which loads when a shader is first selected. It has no history of its own: the playground's covers it.
import { defaultKeymap } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';

export interface LineError {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** The classes that colour code everywhere on the site. */
const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.typeName, tags.processingInstruction], class: 'token keyword' },
  { tag: tags.function(tags.variableName), class: 'token function' },
  { tag: tags.literal, class: 'token number' },
  { tag: tags.comment, class: 'token comment' },
]);

export class CodeBox {
  #onEdit?: (code: string) => void;
  #marked = '';
  readonly #view = new EditorView({
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      EditorView.lineWrapping,
      cpp(),
      syntaxHighlighting(highlighter),
      bracketMatching(),
      indentOnInput(),
      keymap.of(defaultKeymap),
      EditorView.contentAttributes.of({ 'aria-label': 'GLSL', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.#onEdit?.(state.doc.toString())),
    ],
  });

  readonly element = this.#view.dom;

  show(code: string, errors: readonly LineError[], onEdit: (code: string) => void): void {
    this.#onEdit = undefined;
    this.#replace(code.replace(/\r\n?/g, '\n'));
    this.#mark(errors);
    this.#onEdit = onEdit;
  }

  /** Changes only the part that differs, so that an undo leaves the cursor where it acted. */
  #replace(code: string): void {
    const old = this.#view.state.doc.toString();
    if (code === old) return;
    let from = 0;
    let kept = 0;
    while (from < old.length && old[from] === code[from]) from++;
    while (from + kept < Math.min(old.length, code.length) && old.at(-1 - kept) === code.at(-1 - kept)) kept++;
    const insert = code.slice(from, code.length - kept);
    const selection = this.#view.hasFocus ? { anchor: from + insert.length } : undefined;
    this.#view.dispatch({ changes: { from, to: old.length - kept, insert }, selection });
    this.#marked = '';
  }

  #mark(errors: readonly LineError[]): void {
    const marked = JSON.stringify(errors);
    if (marked === this.#marked) return;
    this.#marked = marked;
    const { state } = this.#view;
    const diagnostics = errors.map(({ line, message }) => {
      const { from, to } = state.doc.line(Math.max(1, Math.min(line, state.doc.lines)));
      return { from, to, message, severity: 'error' as const };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }
}
