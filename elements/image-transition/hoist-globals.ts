const DIRECTIVE = /^[ \t]*#(?:\\\n|.)*/gm;
const GLOBAL = /^(\s*)((?:\w+p\s+)?(?:float|u?int|bool|[iub]?vec\d|mat[\dx]+))(\s+\w+\s*=[^]*)$/;

/** The names that a list such as `a = f(1, 2), b` declares. */
function namesIn(list: string): string[] {
  let flat = list;
  while (/\([^()]*\)/.test(flat)) flat = flat.replace(/\([^()]*\)/g, '');
  return flat.split(',').map((part) => part.split('=')[0].trim());
}

/**
 * Transitions are written for GLSL ES 1.00, where browsers let a global start from a uniform. 3.00 does not, so each
 * initialiser moves into a function on the same line. `se_start()` calls these in order. It takes GLSL without comments.
 */
export function hoistGlobals(glsl: string): string {
  const bare = glsl.replace(DIRECTIVE, (line) => line.replace(/[^\n]/g, ' '));
  const calls: string[] = [];
  let result = '';
  let copied = 0;
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of bare.matchAll(/[{};]/g)) {
    depth += mark === '{' ? 1 : mark === '}' ? -1 : 0;
    if (depth) continue;
    const [, space, type, list] = (mark === ';' && GLOBAL.exec(bare.slice(start, index))) || [];
    if (list) {
      const name = `se_start${calls.length}`;
      const at = start + space.length;
      // The macro tells whether the declaration was in a branch of an #if that counts.
      const line = glsl.slice(0, index).split('\n').length;
      const marker = `\n#define ${name.toUpperCase()}\n#line ${line}\n`;
      result += `${glsl.slice(copied, at)}${type} ${namesIn(list).join()};void ${name}(){${glsl.slice(at + type.length, index)};}${marker}`;
      calls.push(`\n#ifdef ${name.toUpperCase()}\n${name}();\n#endif\n`);
      copied = index + 1;
    }
    start = index + 1;
  }
  return `${result}${glsl.slice(copied)}\n\nvoid se_start(){${calls.join('')}}`;
}
