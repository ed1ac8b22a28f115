// The dye holds its density, and that times its tint. Mixed dye then takes a colour from between, and never turns to mud.
#ifdef STEP
vec4 fade(vec4 dye, float passed, vec2 moved) {
  return dye * exp(-2.4 * passed);
}

vec4 stain(vec4 dye, Touch touch) {
  vec2 offset = touch.offset / (touch.drop ? 2. : 1.25);
  // One side of a stroke has another tint than the other, which the eddies draw out into veins.
  float tint = touch.tint + .14 * (offset.x + offset.y);
  return mix(dye, 2.2 * vec4(1, tint, 0, 0), hill(offset) * min(1., 1.8 * doseOf(touch)));
}
#else
float coverOf(float density) {
  float thick = 2.6 * intensity * density * density / (density + .08);
  return 1. - 1. / (1. + thick + thick * thick / 2.);
}

vec4 paint(vec2 uv) {
  vec2 dye = texture(uDye, uv).xy;
  float cover = coverOf(dye.x);
  // Light falls from the top left on the slopes of the density.
  float beside = texture(uDye, uv + vec2(-1.5, 1.5) / vec2(textureSize(uDye, 0))).x;
  float slope = (dye.x - beside) / (dye.x + beside + .25);
  float light = clamp(1.5 * slope, -.16, .3) + .08 * dye.x * dye.x / (1. + dye.x);
  return lit(tinted(dye.y / (dye.x + 1e-4)), light) * cover;
}
#endif
