// Functions that take no `Params`, and so are shared by all layers of this tag.

float brightest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// Which of `count` choices a map's R channel picks, from 0.
int pickOf(vec4 map, float count) {
  return int(clamp(map.r * count, 0., count - 1.));
}

// The trace map, filtered except across jumps: where a loop closes, where routes touch, and at the route's edge.
// Blending there would invent positions from all along the route, and light up as a seam.
vec3 routeAt(Map map) {
  vec2 size = sizeOf(map), at = map.uv * size - .5, far = fract(at), near = 1. - far;
  ivec2 corner = ivec2(floor(at));
  vec3 a = texel(map, corner).rgb, b = texel(map, corner + ivec2(1, 0)).rgb;
  vec3 c = texel(map, corner + ivec2(0, 1)).rgb, d = texel(map, corner + 1).rgb;
  vec4 weights = vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy), marks = vec4(a.b, b.b, c.b, d.b);
  vec4 claims = weights + vec4(greaterThan(marks * weights, vec4(0)));
  vec2 top = claims.x > claims.y ? a.rg : b.rg, bottom = claims.z > claims.w ? c.rg : d.rg;
  vec2 own = max(claims.x, claims.y) > max(claims.z, claims.w) ? top : bottom;
  // On a small map, large steps between texels are the gradient itself.
  vec4 jump = vec4(max(.06, 8. / max(size.x, size.y)));
  vec4 first = vec4(a.r, b.r, c.r, d.r) - own.x, second = vec4(a.g, b.g, c.g, d.g) - own.y;
  return vec3(own + vec2(dot(first * step(abs(first), jump), weights), dot(second * step(abs(second), jump), weights)), dot(marks, weights));
}

// A pulse's brightness at `lag` cycles behind it. Head and tail each hold width, softness, bias, and 1 if smooth.
float pulseAt(float lag, vec2 shares, vec4 head, vec4 tail) {
  float along = lag * shares.x + (lag - 1.) * shares.y;
  vec4 side = along < 0. ? head : tail;
  float width = side.x * (along < 0. ? shares.y : shares.x), reach = 1. - abs(along) / width;
  if (width <= 0. || reach <= 0.) return 0.;
  float fade = reach >= side.y ? 1. : reach / side.y, exponent = -log2(clamp(side.z, .001, .999));
  bool eased = side.w > 0.;
  float bent = pow(eased ? 1. - abs(2. * fade - 1.) : fade, exponent);
  return !eased ? bent : fade < .5 ? bent / 2. : 1. - bent / 2.;
}
