import { readUserGlsl, type DeclaredUniform } from '../../src/index.js';
import { explainLog, userPreludeGlsl } from '../../src/kit.js';
import prelude from './prelude.glsl';

/** All that follows from the text of one pass. Every tag with that text shares it. */
export interface PassCode {
  /** `defines` are lines for the prelude, and `cubes` says which channels are cube maps. */
  fragment(defines: string, cubes: boolean[]): string;
  /** The user's own uniforms. */
  readonly declared: DeclaredUniform[];
  /** Shadertoy's inputs that it or the common code uses, each with its GLSL type. */
  readonly inputs: Record<string, string>;
  /** The names in it and the common code, and in it alone. */
  readonly words: Set<string>;
  readonly ownWords: Set<string>;
  explain(log: string): string;
}

const INPUTS: Record<string, string> = {
  iResolution: 'vec3',
  iTime: 'float',
  iTimeDelta: 'float',
  iFrame: 'int',
  iFrameRate: 'float',
  iDate: 'vec4',
  iMouse: 'vec4',
  iSampleRate: 'float',
  iChannelTime: 'float[4]',
  iChannelResolution: 'vec3[4]',
  iChannel0: 'sampler2D',
  iChannel1: 'sampler2D',
  iChannel2: 'sampler2D',
  iChannel3: 'sampler2D',
};

const MAIN =
  'void main(){vec4 se_color=vec4(0);vec2 se_at=vec2(se_fragCoord());mainImage(se_color,se_at);se_write(se_color);}';

/**
 * With a `mainImage` of this form, `main` comes first, as on Shadertoy, so that a wrapper can `#define mainImage` to
 * rename the rest. Otherwise it comes last, so that `mainImage` can be a macro or take an `inout` colour.
 */
const USUAL_FORM = /\bvoid\s+mainImage\s*\(\s*out\s+vec4\b\s*\w*\s*,\s*(in\s+)?vec2\b/;

/** Shadertoy's other spelling of the channels: `iCh0.size` for `iChannelResolution[0]`, and so on. */
const withoutChannelStructs = (text: string): string =>
  text.replace(/\biCh([0-3]) *\. *(sampler|size|time|loaded)\b/g, (_, n: string, member: string) => {
    const spellings = { sampler: `iChannel${n}`, size: `iChannelResolution[${n}]`, time: `iChannelTime[${n}]` };
    return spellings[member as 'size'] ?? '1';
  });

function missingMain(name: string, text: string, words: Set<string>): Error {
  const hint = words.has('mainSound')
    ? '. Sound shaders are not supported'
    : /^[^\n]*mainImage[^\n]*$/.test(text) && text.includes('//') && !words.has('main')
      ? '. Its line breaks seem lost, so that a comment runs to its end'
      : '';
  return new Error(`${name || 'the source'} must define void mainImage(out vec4 color, in vec2 pixel)${hint}`);
}

/** `name` is empty for a shader of one pass. */
export function readPass(name: string, text: string, commonText: string): PassCode {
  const [own, common] = [text, commonText].map((each) =>
    readUserGlsl(withoutChannelStructs(each), Object.keys(INPUTS)),
  );
  const words = new Set([...common.words, ...own.words]);
  if (!words.has('mainImage')) throw missingMain(name, text, words);
  const ownInputs = { ...common.ownInputs, ...own.ownInputs };
  const used = Object.keys(INPUTS).filter((input) => words.has(input));
  const body = `#line 1 1\n${common.glsl}\n\n#line 1 0\n${own.glsl}\n\n`;
  const asserts = words.has('st_assert') && !/\bvoid\s+st_assert\b/.test(body) ? '#define SE_ASSERTS\n' : '';
  const performance = `#define HW_PERFORMANCE ${/Mobi|Android|iPad/.test(navigator.userAgent) ? 0 : 1}\n`;
  const program = USUAL_FORM.test(body)
    ? `void mainImage(out vec4,in vec2);${MAIN}\n${performance}${body}`
    : `\n${performance}${body}${MAIN}`;
  return {
    fragment(defines, cubes) {
      const typeOf = (input: string): string =>
        /^iChannel\d/.test(input) && cubes[+input.slice(-1)] ? 'highp samplerCube' : INPUTS[input];
      const header = used.map((input) => (ownInputs[input] ? '' : `uniform ${typeOf(input)} ${input};`)).join('');
      return `\n${defines}${asserts}${userPreludeGlsl}\n${prelude}\n${header}${program}`;
    },
    declared: [...common.declared, ...own.declared],
    inputs: Object.fromEntries(used.map((input) => [input, ownInputs[input] ?? INPUTS[input]])),
    words,
    ownWords: own.words,
    explain(log) {
      const explained = explainLog(log, [
        [name, own],
        ['common', common],
      ]);
      return /'texture\w*' : no matching.*\n.*iChannel/.test(explained)
        ? `${explained}\nA channel that is read by direction must be set to cube(…). Volumes are not supported.`
        : explained;
    },
  };
}
