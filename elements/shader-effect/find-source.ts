import { type EffectNode, type Scope } from '../../src/index.js';
import { useSourceFile } from '../../src/kit.js';
import type { params } from './params.js';
import { readProject } from './passes.js';
import { loadPresets, type presets } from './presets.js';
import type { Project } from './project.js';

export type Node = EffectNode<typeof params>;

const SCRIPTS = ':scope>script:is([type="x-shader/x-fragment"],[data-pass])';
/** JSON, or GLSL that is divided into passes. */
const MANY_PASSES = /^\s*[[{]|#[ \t]*pragma[ \t]+pass\b/;

function watch(script: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(script, { attributes: true, childList: true, characterData: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Line 1 is the first line under the script's tag. */
const fromFirstLine = (text: string): string => text.replace(/^[ \t]*\n/, '');

/** `undefined` while its `src` loads. */
const useScriptText = (scope: Scope, script: HTMLScriptElement): string | undefined =>
  script.src ? useSourceFile(scope, script.src)?.text : fromFirstLine(script.text);

function usePresetText(scope: Scope, { element, values }: Node): string | undefined {
  const preset = (values as { preset?: keyof typeof presets | null }).preset;
  const code = scope.use('shader presets', loadPresets);
  if (code && !preset) scope.own(['lost source', element], (signal) => code.reportLostSource(element, signal));
  return code?.sources[preset ?? 'silk'];
}

/** The first source that the tag has, with the passes of its script children. `undefined` while any of it loads. */
export function useProject(scope: Scope, node: Node): Project | undefined {
  const { element, values } = node;
  const scripts = [...element.querySelectorAll<HTMLScriptElement>(SCRIPTS)];
  for (const script of scripts) scope.own(['script', script], (signal) => watch(script, scope.invalidate, signal));
  const others = scripts.filter((script) => !/^(image)?$/i.test(script.dataset.pass?.trim() ?? ''));
  const main = scripts.find((script) => !others.includes(script));
  const code = node.isSet('code') && values.code.trim() && values.code;
  const url = !code && (values.shader.trim() || main?.src);
  const file = url ? useSourceFile(scope, url) : undefined;
  const inline = code || (main?.text.trim() && fromFirstLine(main.text));
  if (!inline && !url && others.length) throw new Error('it has no image pass, which is a script without data-pass');
  const text = url ? file?.text : inline || usePresetText(scope, node);
  const texts = others.map((script) => useScriptText(scope, script));
  if (text === undefined || texts.includes(undefined)) return;
  if (
    !others.length &&
    !Object.keys(main?.dataset ?? {}).some((key) => key.startsWith('channel')) &&
    !MANY_PASSES.test(text)
  )
    return { passes: [{ name: 'image', text, channels: [] }], warnings: [] };
  const children = others.map((script, n) => ({ script, text: texts[n]! }));
  return readProject(text, { base: file?.base ?? element.baseURI, isFile: !!file }, main, children);
}
