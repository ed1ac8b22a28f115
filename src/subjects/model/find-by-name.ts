import type { Clip, Material, Model } from './model.js';
import type { Scope } from '../../core/scope.js';
import { warnOnce } from '../../core/warn-once.js';

/** A game character can have a hundred clips. */
const MOST_LISTED = 100;
/** In characters: enough for a weight on each of a hundred expressions. */
const LONGEST_LIST = 4000;

/** The index of a name as a person might type it: exactly, or else in any letter case and with spaces around it. */
function find(names: string[], typed: string): number {
  const plain = (name: string) => name.trim().normalize().toLowerCase();
  return names.includes(typed) ? names.indexOf(typed) : names.map(plain).indexOf(plain(typed));
}

/** Warns of a name that the model lacks, and lists those that it has. */
function warn(element: Element, attribute: string, typed: string, names: string[]): void {
  const listed = [...new Set(names)].slice(0, MOST_LISTED).map((name) => `"${name}"`);
  const has = listed.length ? `expected one of ${listed.join(', ')}` : 'the model has no names to choose from';
  warnOnce(element, `cannot find ${attribute}="${typed.slice(0, 200)}": ${has}.`);
}

/** The clip that `animation` names. It is the first when none is named, and when the name is unknown. */
export function chooseClip(scope: Scope, { clips = [] }: Model, typed: string): Clip | undefined {
  if (!typed.trim()) return clips[0];
  const names = clips.map(({ name }) => name);
  const index = find([...names, 'none'], typed);
  if (index < 0) warn(scope.element, 'animation', typed, names);
  return clips[Math.max(index, 0)];
}

/** The name of the variant that `variant` asks for. There is none when the name is unknown. */
export function chooseVariant(scope: Scope, { variants }: Model, typed: string): string | undefined {
  if (!typed.trim()) return undefined;
  const names = [...(variants?.keys() ?? [])];
  const index = find(names, typed);
  if (index < 0) warn(scope.element, 'variant', typed, names);
  return names[index];
}

/** The weights, from 0 to 1, of the expressions in a list such as `happy, aa 0.5` or `sad: 30%`. */
export function chooseExpressions(scope: Scope, { avatar }: Model, list: string): Map<string, number> {
  const names = avatar?.expressions ?? [];
  const weights = new Map<string, number>();
  const add = (typed: string): boolean => {
    const [, name = typed, number = 1, percent] =
      (find(names, typed) < 0 && /^(.*?)[\s:=]+(\d*\.?\d+)(%?)\s*$/.exec(typed)) || [];
    const index = find(names, name);
    if (index >= 0) weights.set(names[index], Math.min(Number(number) / (percent ? 100 : 1), 1));
    return index >= 0;
  };
  for (const entry of list.slice(0, LONGEST_LIST).split(/[,;]/)) {
    // Spaces separate them too, but not a name from its weight.
    if (!entry.trim() || add(entry)) continue;
    for (const word of entry.trim().split(/\s+(?![\s\d.:=])/))
      if (!add(word)) warn(scope.element, 'expression', word, names);
  }
  return weights;
}

/** The materials in a list, by their own names. Commas separate them, and so do spaces that are not part of a name. */
export function chooseMaterials(materials: Material[], element: Element, attribute: string, list: string): string[] {
  if (!list) return [];
  const names = [...new Set(materials.map(({ name }) => name ?? ''))].filter(Boolean);
  const split = (text: string, separator: RegExp) => (find(names, text) < 0 ? text.split(separator) : [text]);
  return split(list, /,/)
    .flatMap((entry) => split(entry, /\s+/))
    .filter((typed) => typed.trim())
    .flatMap((typed) => {
      const index = find(names, typed);
      if (index < 0) warn(element, attribute, typed, names);
      return names[index] ?? [];
    });
}
