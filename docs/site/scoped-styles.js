// Keeps the rules of an example's `<style>` from reaching the page round it.

/** These cannot stand inside another rule. */
const TOP_LEVEL = /^\s*@(keyframes|property|font-face|import)\b/;

function topLevelRules(css) {
  const rules = [''];
  let depth = 0;
  for (const character of css.replace(/\/\*[^]*?\*\//g, '')) {
    rules[rules.length - 1] += character;
    depth += (character === '{') - (character === '}');
    if (!depth && '};'.includes(character)) rules.push('');
  }
  return rules;
}

/** Nests each rule under `selector`, which also stands in for the example's `:root` and `body`. */
export const withScopedStyles = (source, selector) =>
  source.replace(/(?<=<style>)[^]*?(?=<\/style>)/g, (css) => {
    const rules = topLevelRules(css);
    const nested = rules.filter((rule) => !TOP_LEVEL.test(rule)).join('');
    const outside = rules.filter((rule) => TOP_LEVEL.test(rule)).join('');
    return `${outside}:where(${selector}){${nested.replace(/(?<=^|[\s,}])(:root|html|body)(?=[\s,{])/g, '&')}}`;
  });
