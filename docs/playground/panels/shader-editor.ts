// A shader's GLSL, with a tab for each pass, and that pass's channels.
import { html, nothing } from 'lit';
import { chips, valueOf } from '../../editor/fields.js';
import { iconButton, singleClick } from '../../editor/icons.js';
import { notifyOf } from '../../editor/messages.js';
import { redraw } from '../../editor/redraw.js';
import type { Changes, Layer } from '../design.js';
import { movingControl } from '../motions.js';
import { errorsIn } from '../shader-errors.js';
import { CHANNELS, PASSES, passesOf, passKey, SHADER_TAG, sourceOf, type Pass } from '../shader.js';
import { rowOf } from '../tags.js';
import type { CodeBox } from './code-box.js';

const NEW_COMMON = '// What stands here comes before every pass.\n';
const NEW_BUFFER = `void mainImage(out vec4 color, in vec2 pixel) {
  // iChannel0 is this buffer's last frame.
  vec4 last = texelFetch(iChannel0, ivec2(pixel), 0);
  vec2 spot = iResolution.xy * (.5 + .3 * sin(iTime * vec2(2, 3)));
  color = max(last * .98, vec4(step(distance(pixel, spot), 12.)));
}
`;

let openPass: Pass = 'image';
let box: CodeBox | undefined;
let loading: Promise<void> | undefined;

export function shaderEditor(layer: Layer, set: (changes: Changes, gesture?: string) => void) {
  loading ??= import('./code-box.js').then(({ CodeBox }) => {
    box = new CodeBox();
    redraw();
  }, notifyOf);
  const passes = passesOf(layer);
  const pass = passes.includes(openPass) ? openPass : 'image';
  const errors = errorsIn(layer);
  const key = passKey(pass, 'code');
  box?.show(
    sourceOf(layer, pass),
    errors.filter((error) => error.pass === pass),
    (code) => set({ [key]: code }, key),
  );

  const codeBox = html`<div class="code-box">${box?.element}</div>`;
  if (layer.tag !== SHADER_TAG) return html`<div class="shader-editor">${codeBox}</div>`;

  const title = (name: Pass) => PASSES[name] + (errors.some((error) => error.pass === name) ? ' ⚠' : '');
  const titles = (names: Pass[]) =>
    Object.fromEntries(names.map((name) => [name, title(name)])) as Record<Pass, string>;
  const open = (name: Pass) => {
    openPass = name;
    redraw();
  };
  // A pass needs the image's source beside it, also where that is still the preset's.
  const add = (name: Pass) => {
    const code: Changes =
      name === 'common' ? { 'common.code': NEW_COMMON } : { [`${name}.code`]: NEW_BUFFER, [`${name}.channel0`]: name };
    set({ code: sourceOf(layer, 'image'), ...code });
    open(name);
  };
  const remove = () => set(Object.fromEntries(['code', ...CHANNELS].map((name) => [passKey(pass, name), null])));
  const unused = (Object.keys(PASSES) as Pass[]).filter((name) => !passes.includes(name));

  const suggestions = [...passes.filter((name) => name.startsWith('buffer')), 'media/picture.png', 'keyboard', 'none'];
  const channel = (name: string) => {
    const attribute = passKey(pass, name);
    const row = { ...rowOf(SHADER_TAG, name)!, attribute, label: name, suggestions };
    const value = layer.values[attribute];
    return movingControl(
      { id: `control-${attribute}`, row, value: value ?? '', set: (next) => set({ [attribute]: next }) },
      !!value,
    );
  };
  const addPass = (event: Event) => {
    add(valueOf(event) as Pass);
    (event.target as HTMLElement).closest<HTMLElement>('[popover]')!.hidePopover();
  };
  return html`<div class="shader-editor">
    <div class="passes">
      ${chips('Pass', titles(passes), pass, open)}
      ${pass === 'image' ? nothing : iconButton('remove', `Remove ${PASSES[pass]}`, singleClick(remove))}
      <button class="chip" popovertarget="new-pass" ?hidden=${!unused.length}>Add a pass</button>
      <div id="new-pass" popover>
        ${unused.map((name) => html`<button class="chip" value=${name} @click=${addPass}>${PASSES[name]}</button>`)}
      </div>
    </div>
    ${codeBox}${pass === 'common' ? nothing : CHANNELS.map(channel)}
  </div>`;
}
