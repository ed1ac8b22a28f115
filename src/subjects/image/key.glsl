#define KEYED
// In sRGB.
uniform vec3 uGround;

// Leaves only the figure in `s`, so that layers treat it as they would a cut-out. Returns the ground, in sRGB with
// straight alpha. The two are chosen so that laying one on the other gives the pixel back, noise and all.
vec4 liftOffGround(inout Surface s) {
  vec3 shown = toSrgb(s.base);
  vec4 lifted = figureOf(shown, uGround);
  vec3 own = lifted.rgb;
  float figure = lifted.a;
  float opacity = s.alpha > .999 ? 1. : s.alpha * (1. - figure) / (1. - s.alpha * figure);
  s.base = toLinear(own);
  s.alpha *= figure;
  return vec4(figure < .99 ? (shown - figure * own) / (1. - figure) : uGround, opacity);
}

void layOnGround(inout Surface s, vec4 ground) {
  float own = clamp(s.alpha, 0., 1.), alpha = mix(ground.a, 1., own), share = own / max(alpha, 1e-4);
  // Spilt light covers the ground as it would cover the page.
  vec3 spilt = toSrgb(s.spill), around = ground.rgb * (1. - max(spilt.r, max(spilt.g, spilt.b))) + spilt;
  vec3 shown = mix(around, toSrgb(s.color + s.emission), share);
  s.emission = mix(s.spill, s.emission, share);
  s.color = toLinear(shown) - s.emission;
  s.alpha = alpha;
}
