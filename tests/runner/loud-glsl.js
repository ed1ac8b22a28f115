// Runs before a page's scripts under GLSL=loud. GLSL leaves some results undefined: software GL gives something
// harmless there, and a graphics card may give black pixels. Here each of them is infinity, which shows in the picture.
{
  const SIZES = [1, 2, 3, 4];
  const floatType = (size) => (size > 1 ? `vec${size}` : 'float');

  /** Each function's arguments, when it is undefined, and which arguments may be one float beside vectors. */
  const CHECKED = {
    pow: { args: ['x', 'y'], undefinedIf: 'x < 0. || (x == 0. && y <= 0.)' },
    sqrt: { args: ['x'], undefinedIf: 'x < 0.' },
    inversesqrt: { args: ['x'], undefinedIf: 'x <= 0.' },
    log: { args: ['x'], undefinedIf: 'x <= 0.' },
    log2: { args: ['x'], undefinedIf: 'x <= 0.' },
    asin: { args: ['x'], undefinedIf: 'abs(x) > 1.' },
    acos: { args: ['x'], undefinedIf: 'abs(x) > 1.' },
    atan: { args: ['y', 'x'], undefinedIf: 'x == 0. && y == 0.' },
    smoothstep: { args: ['low', 'high', 'x'], undefinedIf: 'low >= high', scalars: ['low', 'high'] },
    clamp: { args: ['x', 'low', 'high'], undefinedIf: 'low > high', scalars: ['low', 'high'] },
  };
  const INFINITY = 'uintBitsToFloat(0x7f800000u)';

  /** A vector version, which calls the checked float version for each component. */
  function vectorVersion(name, args, size, scalars) {
    const type = floatType(size);
    const declared = args.map((arg) => `${scalars.includes(arg) ? 'float' : type} ${arg}`);
    const components = SIZES.slice(0, size).map(
      (place) => `loud_${name}(${args.map((arg) => (scalars.includes(arg) ? arg : `${arg}[${place - 1}]`))})`,
    );
    return `${type} loud_${name}(${declared}) { return ${type}(${components}); }`;
  }

  function versionsOf([name, { args, undefinedIf, scalars }]) {
    const declared = args.map((arg) => `float ${arg}`);
    return [
      `float loud_${name}(${declared}) { return ${undefinedIf} ? ${INFINITY} : ${name}(${args}); }`,
      ...[2, 3, 4].map((size) => vectorVersion(name, args, size, [])),
      ...(scalars ? [2, 3, 4] : []).map((size) => vectorVersion(name, args, size, scalars)),
    ];
  }

  const DEFINITIONS = [
    ...Object.entries(CHECKED).flatMap(versionsOf),
    ...SIZES.map(floatType).flatMap((type) => [
      `${type} loud_normalize(${type} x) { return dot(x, x) == 0. ? ${type}(${INFINITY}) : normalize(x); }`,
      `${type} loud_atan(${type} x) { return atan(x); }`,
    ]),
    ...['int', 'ivec2', 'ivec3', 'ivec4', 'uint', 'uvec2', 'uvec3', 'uvec4'].flatMap((type) =>
      [...new Set([type, type.startsWith('u') ? 'uint' : 'int'])].map(
        (bound) => `${type} loud_clamp(${type} x, ${bound} low, ${bound} high) { return clamp(x, low, high); }`,
      ),
    ),
  ];

  const NAMES = [...Object.keys(CHECKED), 'normalize'];
  const TOKENS = new RegExp(String.raw`//.*|/\*[^]*?\*/|\bconst\b[^;{]*;|[{}]|\b(${NAMES.join('|')})(?=\s*\()`, 'g');

  /** Constants and globals keep the built-in functions, as only those may stand in a constant expression. */
  function loud(source) {
    const used = new Set();
    let depth = 0;
    const checked = source.replace(TOKENS, (token, name) => {
      if (token === '{') depth++;
      if (token === '}') depth--;
      if (!name || depth <= 0) return token;
      used.add(name);
      return `loud_${name}`;
    });
    const needed = DEFINITIONS.filter((definition) => used.has(/loud_(\w+)/.exec(definition)[1]));
    // On the line of the precision statement, they leave the line numbers in error messages as they were.
    return checked.replace(/precision highp float;/, (precision) => precision + needed.join(''));
  }

  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, loud(source));
  };
}
