import type { Param } from '../../params/param.js';
import prelude from './prelude.glsl';
import { uniformParam } from './uniform-params.js';

/** One of the uniforms that a user's source declares. */
export interface DeclaredUniform {
  readonly name: string;
  readonly param: Param;
  /** Its default, in the form of an attribute. */
  readonly initial?: string;
}

/** A source that a user wrote. Its lines keep their numbers throughout. */
export interface UserGlsl {
  /** Ready to compile after `userPreludeGlsl`, and without comments. */
  readonly glsl: string;
  /** As it was written, to quote in errors. */
  readonly lines: string[];
  readonly declared: DeclaredUniform[];
  /** The types of those of the tag's inputs that it declares for itself. */
  readonly ownInputs: Record<string, string>;
  /** The names in it, outside declarations of uniforms. */
  readonly words: Set<string>;
}

/** Gives `se_fragCoord()`, the output `se_fragment`, and `se_show(premultiplied)`, which writes to that. */
export const userPreludeGlsl: string = prelude;

const COMMENT = /\/\/(?:\\\n|[^\n])*|\/\*[^]*?(?:\*\/|$)/g;
const DECLARATION = /\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s*(?:\[([^\]]*)\])?([^;{]*);/g;
/** One name of a declaration, with its array length and its initialiser. */
const DECLARATOR = /(\w+)\s*(?:\[([^\]]*)\])?\s*(?:=((?:\((?:\([^()]*\)|[^()])*\)|[^,()])*))?/g;
/** A comment that starts with `=`, just after a name or just after a declaration. */
const COMMENTED_DEFAULT = /^[ \t]*\/[/*]\s*=([^;\n]*?)(?:[;\n]|\/\/|\*\/|$)/;

/** Keeps the length and the line breaks, so that offsets and line numbers hold. */
const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** `vec2(1., .5f)` becomes `(1., .5)`. Anything else is read as an attribute would be. */
const asAttribute = (initialiser?: string): string | undefined =>
  initialiser?.replace(
    /\b(?:[iub]?vec\d|mat[\dx]+|(?:float|u?int|bool)(?=\s*\[))\s*(?:\[\w*\])?|(?<=(?<![#\w])[\d.]+)[fu]\b/g,
    '',
  );

function declare(name: string, param: Param, initialiser?: string): DeclaredUniform {
  const initial = asAttribute(initialiser)?.trim();
  return { name, initial, param: { ...param, default: (initial ? param.parse(initial) : null) ?? param.default } };
}

/**
 * Finds the uniforms of a source, other than the tag's own `inputs`. Their defaults are their initialisers and, with
 * `commentedDefaults`, comments such as `// = 0.5`.
 */
export function readUserGlsl(text: string, inputs: readonly string[], commentedDefaults = false): UserGlsl {
  // Editors and web pages add line endings and spaces that GLSL refuses. The version and extensions are settled already.
  const code = text.replace(/\r\n?/g, '\n').replace(/[^\S\n]|\u200b/g, ' ');
  let glsl = code.replace(COMMENT, blank).replace(/^ *# *(version|extension)\b[\w :]*/gm, blank);
  if (/<\/?(p|pre|code)>/.test(glsl))
    throw new Error('Markdown has cut the source at a blank line and put HTML into it. Take the blank lines out');
  const declared: DeclaredUniform[] = [];
  const ownInputs: Record<string, string> = {};
  const commented = (at: number): string | undefined =>
    commentedDefaults ? COMMENTED_DEFAULT.exec(code.slice(at, at + 1000))?.[1] : undefined;
  const rest = glsl.replace(
    DECLARATION,
    (whole: string, type: string, typeLength: string | undefined, list: string, at: number) => {
      const end = at + whole.length;
      for (const { 0: part, 1: name, 2: length = typeLength, 3: initial, index } of list.matchAll(DECLARATOR)) {
        const param = uniformParam(type, length);
        const start = end - 1 - list.length + index;
        if (inputs.includes(name)) ownInputs[name] = type;
        else if (param)
          declared.push(declare(name, param, initial ?? commented(start + part.trimEnd().length) ?? commented(end)));
        if (initial === undefined) continue;
        // GLSL ES has no initialisers on uniforms.
        const after = start + part.length;
        glsl = glsl.slice(0, after - initial.length - 1) + blank(`=${initial}`) + glsl.slice(after);
      }
      return '';
    },
  );
  return {
    glsl: glsl.replace(/\bgl_FragCoord\b/g, 'se_fragCoord()'),
    lines: code.trimEnd().split('\n'),
    declared,
    ownInputs,
    words: new Set(rest.match(/\w+/g)),
  };
}

/**
 * Puts the user's own line beside each of the compiler's first few complaints. `sources` are in the order of the
 * numbers that `#line` gave them, each with the name to call it by.
 */
export function explainLog(log: string, sources: [name: string, source: UserGlsl][]): string {
  const errors = [...log.matchAll(/^ERROR: (\d+):(\d+): (?:'' : )?(.*)/gm)].slice(0, 5).map(([, n, at, message]) => {
    const [name, { lines }] = sources[+n] ?? sources[0];
    // A missing brace is noticed only past the end.
    const line = Math.min(+at, lines.length);
    return `${name && `${name}, `}line ${line}: ${message}\n    ${lines[line - 1]?.trim().slice(0, 160)}`;
  });
  return errors.join('\n') || log;
}
