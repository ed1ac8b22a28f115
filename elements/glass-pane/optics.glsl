// Turns a direction of the pattern into one of the box.
mat2 turnOf(Params p) {
  return mat2(p.turn, -p.turn.y, p.turn.x);
}

// The highlights of a rounded rim, `depth` CSS pixels in from the edge: a line of light that faces the lamp at the top
// left, its echo opposite, and a soft shadow outside.
float rimLightAt(Params p, vec2 outwards, float depth, float rim, float cover) {
  float facing = dot(outwards, turnOf(p) * vec2(-.6, -.8)), lit = facing * facing * (facing > 0. ? 1. : .6);
  float inner = clamp(1. - depth / rim, 0., 1.), shadow = -.3 * exp(min(depth, 0.) / (.35 * rim)) * (.6 - .4 * facing);
  return mix(shadow, (.22 + .95 * lit) * (1. - smoothstep(.4, 2.2, depth)) + inner * inner * inner * (.5 * lit - .14), cover);
}

// A slab with a flat middle. Its rim shows what lies farther in, ever more steeply towards the edge.
GlassPoint slabAt(Params p, vec2 outwards, float depth, float rim, float pixel) {
  float steep = clamp(1. - depth / rim, 0., 1.), cover = clamp(depth / pixel + .5, 0., 1.);
  vec2 shift = -outwards * rim * 1.9 * p.distortion * (1. - sqrt(1. - steep * steep * .97));
  return GlassPoint(shift, rimLightAt(p, outwards, depth, rim, cover), cover);
}
