// Contrast as WCAG measures it: the ratio of two luminances, with FLARE added to each.
const float FLARE = .05;

float luminanceOfLight(vec3 light) {
  return dot(light, vec3(.2126, .7152, .0722));
}

// A linear colour at another luminance. It keeps its hue, and turns paler only once it can get no brighter.
vec3 withLuminance(vec3 light, float wanted) {
  wanted = clamp(wanted, 0., 1.);
  light += 1e-4;
  light *= min(wanted / luminanceOfLight(light), 1. / max(light.r, max(light.g, light.b)));
  float reached = luminanceOfLight(light);
  return mix(light, vec3(1), max(wanted - reached, 0.) / max(1. - reached, 1e-4));
}

// Limits the luminance `shown`, so that it has `ratio` against four `others`, or else as much as `own` had.
float limitedLuminance(float shown, float own, vec4 others, float ratio) {
  bool rises = shown > own;
  bvec4 inTheWay = rises ? greaterThanEqual(others, vec4(own)) : lessThanEqual(others, vec4(own));
  if (!any(inTheWay)) return shown;
  vec4 limits = (others + FLARE) * (rises ? 1. / ratio : ratio) - FLARE;
  // Square roots are about even steps to the eye.
  float way = rises ? 1. : -1., start = sqrt(own), change = abs(sqrt(shown) - start);
  vec4 rooms = mix(vec4(2), way * (sqrt(max(limits, 0.)) - start), inTheWay);
  float room = max(min(min(rooms.x, rooms.y), min(rooms.z, rooms.w)), 0.);
  if (change <= room / 2.) return shown;
  // Past half of the room the change eases towards the limit, which leaves no plateau. It stays a level short, for rounding.
  float kept = room - room * room / (4. * change) - min(change - room / 2., .04) * .1;
  float root = max(start + way * kept, 0.);
  return root * root;
}

// The premultiplied colour that shows as `wanted` over `under`, with the least alpha that is not below `alpha`. All are sRGB.
vec4 colorToShow(vec3 wanted, vec3 under, float alpha) {
  vec3 needs = abs(wanted - under) / max(mix(under, 1. - under, step(under, wanted)), 1e-3);
  alpha = clamp(max(needs.r, max(needs.g, needs.b)), alpha, 1.);
  return vec4(clamp(wanted - (1. - alpha) * under, 0., alpha), alpha);
}
