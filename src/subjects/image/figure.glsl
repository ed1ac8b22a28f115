#ifndef FIGURE
#define FIGURE
// Lifts an sRGB colour off a plain ground. It gives the figure's own colour, and as alpha its share of the pixel.
vec4 figureOf(vec3 shown, vec3 ground) {
  vec3 apart = shown - ground, size = abs(apart);
  float share = clamp((max(size.r, max(size.g, size.b)) - KEY_RAMP.x) / (KEY_RAMP.y - KEY_RAMP.x), 0., 1.);
  return vec4(clamp(shown + (1. - share) * apart, 0., 1.), share);
}
#endif
