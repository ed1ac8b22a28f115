// A particle on its way from the last subject to this one. It is home once `uFlown` is 1.
uniform sampler2D uHomes;
uniform sampler2D uColors;
uniform sampler2D uOldHomes;
uniform sampler2D uOldColors;
uniform float uFlown;
uniform float uCount;
uniform float uOldCount;
// The box in CSS pixels.
uniform vec2 uSize;

ivec2 texelOf(int index) {
  return ivec2(index % COLUMNS, index / COLUMNS);
}

// `home` is as homes.glsl writes it.
void fly(int index, out vec4 home, out vec4 color) {
  home = texelFetch(uHomes, texelOf(index), 0);
  color = texelFetch(uColors, texelOf(index), 0);
  if (uFlown >= 1.) return;
  ivec2 old = texelOf(int(min((float(index) + .5) / uCount, .999999) * uOldCount));
  vec4 start = texelFetch(uOldHomes, old, 0);
  vec3 chance = hash(ivec3(index, 0, 1));
  // They set off from left to right, each a little sooner or later.
  float part = clamp((uFlown - .2 * (home.x + .5) - .2 * chance.x) / .6, 0., 1.);
  float eased = part * part * part * (part * (part * 6. - 15.) + 10.);
  // They spread out on the way, also where two subjects have the same shape.
  float spread = .1 * min(uSize.x, uSize.y) + .12 * length((home.xy - start.xy) * uSize);
  home = mix(start, home, eased);
  vec2 bend = sin(home.yx * uSize.yx / min(uSize.x, uSize.y) * 5. + vec2(1, 3)) * .6 + (chance.yz - .5) * 2.;
  home.xy += bend * spread / uSize * 4. * eased * (1. - eased);
  color = mix(texelFetch(uOldColors, old, 0), color, eased);
}
