// A wave passes from corner to corner. It sets the picture in tiles of one colour, turns each over, and clears again.
uniform float tiles = 14.;

vec4 transition(vec2 uv) {
  vec2 count = max(round(vec2(ratio, 1) * tiles), 1.), cell = floor(uv * count), middle = (cell + .5) / count;
  vec3 random = hash(ivec3(cell, 3));
  float start = .38 * (middle.x + 1. - middle.y) / 2. + .12 * random.x;
  float own = clamp((progress - start) / .5, 0., 1.), tiled = smoothstep(0., .3, min(own, 1. - own));
  vec2 at = mix(uv, middle, tiled), within = abs(fract(uv * count) - .5);
  vec4 color = mix(getFromColor(at), getToColor(at), smoothstep(.42, .58, own));
  float joint = smoothstep(.44, .5, max(within.x, within.y));
  color.rgb *= 1. + tiled * (.16 * (random.y - .5) - .22 * joint);
  return color;
}
