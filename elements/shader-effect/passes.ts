// The ways to write a shader of several passes.
import { params } from './params.js';
import { bufferName, CHANNELS, type PassText, type Project } from './project.js';
import { readShadertoyJson } from './shadertoy-json.js';

/** The channels of a pass, by the names of the tag's own attributes. */
type Settings = (name: string) => string | null | undefined;

const PRAGMA = /^[ \t]*#[ \t]*pragma[ \t]+pass\b(.*)$/gm;
/** `name=value`, with or without quotes. A `cube(…)` may hold spaces. */
const SETTING = /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\w+\([^)]*\)|\S+))/g;

const settingsOf =
  (script?: Element): Settings =>
  (name) =>
    script?.getAttribute(`data-${name}`);

function describePass(
  given: string,
  text: string,
  settings: Settings,
  warnings: string[],
  namedBy?: string,
): PassText[] {
  const name = bufferName(given) ?? given.trim().toLowerCase();
  if (!/^(image|common|buffer-[a-d])$/.test(name)) {
    warnings.push(`the pass "${given}" is not supported, and is left out. Use buffer-a to buffer-d, or common.`);
    return [];
  }
  const keyword = <T>(attribute: string, param: { parse(input: unknown): T; expects: string }): T | undefined => {
    const input = settings(attribute)?.trim();
    const value = input ? param.parse(input) : undefined;
    if (input && !value) warnings.push(`cannot read ${attribute}="${input}" of ${name}: expected ${param.expects}.`);
    return value;
  };
  const filter = keyword('channel-filter', params.channelFilter);
  const wrap = keyword('channel-wrap', params.channelWrap);
  const channels = CHANNELS.map((n) => settings(`channel${n}`)?.trim()).map((source) =>
    source ? { source, filter, wrap, namedBy } : undefined,
  );
  return [{ name, text, channels }];
}

/** Where a text comes from: a file, or the page itself. The files that it names are relative to `base`. */
interface TextSource {
  base: string;
  isFile: boolean;
}

/** Each pass keeps the line numbers that it has in the whole text. */
function splitAtPragmas(text: string, { base, isFile }: TextSource, first: Settings, warnings: string[]): PassText[] {
  const pragmas = [...text.matchAll(PRAGMA)];
  const head = text.slice(0, pragmas[0]?.index);
  const locate = (value: string): string =>
    value.replace(/[^\s,()]+\.\w+[^\s,()]*/g, (path) => (URL.canParse(path, base) ? new URL(path, base).href : path));
  const passes = pragmas.flatMap(({ 0: line, 1: rest, index }, n) => {
    const words = rest.replace(/\s\/\/.*/, '');
    const pairs = [...words.matchAll(SETTING)].map(([, name, ...values]) => [name, locate(values.join(''))] as const);
    const settings = new Map(pairs);
    const above = text.slice(0, index).replace(/[^\n]/g, '');
    const body = above + text.slice(index + line.length, pragmas[n + 1]?.index);
    return describePass(
      words.replace(SETTING, '').trim(),
      body,
      (name) => settings.get(name),
      warnings,
      isFile ? base : undefined,
    );
  });
  // Above a pass that is named `image` there is only room for a heading.
  return passes.some(({ name }) => name === 'image') && !/mainImage/.test(head)
    ? passes
    : [...describePass('image', head, first, warnings), ...passes];
}

/** The passes of a tag's source and of its other script children. `main` is the script that stands for the image pass. */
export function readProject(
  text: string,
  from: TextSource,
  main: Element | undefined,
  children: { script: HTMLElement; text: string }[],
): Project {
  const warnings: string[] = [];
  const passes = [
    ...(/^[[{]/.test(text.trimStart())
      ? readShadertoyJson(text, from.base, warnings)
      : splitAtPragmas(text, from, settingsOf(main), warnings)),
    ...children.flatMap(({ script, text }) => describePass(script.dataset.pass!, text, settingsOf(script), warnings)),
  ];
  const twice = passes.find(({ name }, n) => passes.findIndex((other) => other.name === name) < n);
  if (twice) throw new Error(`it has two passes named ${twice.name}`);
  return { passes, warnings };
}
