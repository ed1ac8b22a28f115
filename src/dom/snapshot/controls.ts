// Where SnapDOM's copy of a form control would look otherwise than the control does.
import { isWebKit } from '../../core/engine.js';
import { declare } from '../tree.js';
import { hasInnerState } from './parts.js';

const LOOK = ['background-color', 'background-image', 'border-style', 'border-width', 'border-radius'];
/** Near to the accent that browsers give a ticked box or a slider, and dark enough for a white tick. */
const ACCENT = '#2f7fe0';

/** A border that is not drawn has the text's colour, which says nothing about the look. */
const lookOf = (style: CSSStyleDeclaration): string =>
  declare(style, style.borderWidth === '0px' ? LOOK : [...LOOK, 'border-color']);

const nativeLooks = new Map<string, string>();

/** The look of a control of this kind that no rule of the page reaches. */
function nativeLookOf(control: HTMLInputElement, colorScheme: string): string {
  const { localName, type, disabled, ownerDocument } = control;
  const kind = `${[localName, type, disabled, colorScheme]}`;
  if (!nativeLooks.has(kind)) {
    const host = ownerDocument.documentElement.appendChild(ownerDocument.createElement('span'));
    const sample = host.attachShadow({ mode: 'open' }).appendChild(ownerDocument.createElement(localName));
    host.style.cssText = `position:fixed;visibility:hidden;color-scheme:${colorScheme}`;
    if (localName === 'input') sample.setAttribute('type', type);
    sample.toggleAttribute('disabled', disabled);
    nativeLooks.set(kind, lookOf(getComputedStyle(sample)));
    host.remove();
  }
  return nativeLooks.get(kind)!;
}

function looksNative(control: HTMLInputElement): boolean {
  const style = getComputedStyle(control);
  return lookOf(style) === nativeLookOf(control, style.colorScheme);
}

/** SnapDOM draws the controls that an engine leaves out of an image in their text's colour. A white tick is lost on that. */
function addAccent(drawing: Element, control: HTMLInputElement): void {
  const { accentColor, color } = getComputedStyle(control);
  const isMarked = control.checked || control.indeterminate || control.type === 'range';
  if (accentColor !== 'auto' || !isMarked) return;
  for (const paint of ['fill', 'stroke'])
    for (const shape of drawing.querySelectorAll(`[${paint}="${color}"]`)) shape.setAttribute(paint, ACCENT);
}

/** WebKit tells a placeholder's colour as that of the value, which would make it read as one. */
function fadePlaceholder(copy: HTMLElement, control: Element): void {
  const isAlike = getComputedStyle(control, '::placeholder').color === getComputedStyle(control).color;
  if (isAlike) copy.style.setProperty('--sd-ph-o', '0.5');
}

/** A copy of a field that SnapDOM would drop, or would draw over although the page has styled it. */
export function copyField(element: Element): Element | undefined {
  const field = element as HTMLInputElement;
  if (field.localName === 'textarea' && hasInnerState(field))
    return Object.assign(field.cloneNode() as Element, { textContent: field.value });
  if (field.localName !== 'input') return;
  if (field.files?.length) return field.cloneNode() as Element;
  if (getComputedStyle(field).appearance !== 'none') return;
  // SnapDOM makes children of pseudo-elements, which an `<input>` would not show.
  if (field.type === 'checkbox' || field.type === 'radio') return document.createElement('span');
  if (field.type === 'range')
    return Object.assign(field.cloneNode() as HTMLInputElement, { defaultValue: field.value });
}

/** Mends the copy of an element if that is a control, and gives any declarations that it must have besides. */
export function repairControl(copy: HTMLElement, element: Element): string | undefined {
  if (!element.matches('button,input,select,textarea,progress,meter')) return;
  const control = element as HTMLInputElement;
  if (copy.localName !== control.localName) {
    addAccent(copy, control);
    return looksNative(control) ? 'background:none' : undefined;
  }
  // The copy would say that no file has been chosen.
  if (control.files?.length) return 'color:#0000;-webkit-text-fill-color:currentcolor';
  // An empty value takes the place of the browser's own label.
  if (control.matches('[type=submit]:not([value]),[type=reset]:not([value])')) copy.removeAttribute('value');
  if (isWebKit() && control.matches(':placeholder-shown')) fadePlaceholder(copy, control);
  // In WebKit the copy of a colour well shows its value as its background.
  if (isWebKit() && control.type === 'color') return;
  // A control loses the system's look once it is given a border or a background, even its own computed ones.
  return looksNative(control) ? 'background:revert;border:revert;border-radius:revert' : undefined;
}
