// A broken signal: bands and blocks jump, the colours part, and the next picture breaks through.
uniform float strength = 1.;

vec4 either(vec2 uv, bool next) {
  return next ? getToColor(uv) : getFromColor(uv);
}

vec4 transition(vec2 uv) {
  float wild = sin(3.1416 * progress), force = strength * wild * wild;
  // The faults hold still for a moment each, as frames of video do.
  int tick = int(progress * 12.);
  vec3 band = hash(ivec3(uv.y * 9., tick, 1)), line = hash(ivec3(uv.y * 46., tick, 2));
  vec3 block = hash(ivec3(uv.x * (2. + 6. * band.z) + band.x, uv.y * 18., tick));
  float jump = (band.x - .5) * .2 * step(.55, band.y) + (line.x - .5) * .09 * step(.8, line.y);
  vec2 at = vec2(1. - abs(1. - abs(uv.x + force * jump)), uv.y), parting = vec2(force * (.005 + .018 * block.y), 0);
  bool next = progress > .3 + .4 * mix(band.z, block.x, .5);
  vec4 red = either(at + parting, next), green = either(at, next), blue = either(at - parting, next);
  return vec4(vec3(red.r, green.g, blue.b) * (1. + force * .25 * (line.z - .5)), green.a);
}
