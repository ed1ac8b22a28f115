// A page has one editor, which is drawn whole from its state after each change.

let draw: (() => void) | undefined;
let asked = false;

/** Draws the editor again, once the running script has ended. */
export function redraw(): void {
  if (asked) return;
  asked = true;
  queueMicrotask(() => {
    asked = false;
    draw?.();
  });
}

export function drawWith(drawEditor: () => void): void {
  draw = drawEditor;
  redraw();
}
