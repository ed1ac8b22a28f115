// The dye holds its density, and that times its tint.
#ifdef STEP
vec4 fade(vec4 dye, float passed, vec2 moved) {
  return dye * exp(-3. * passed);
}

vec4 stain(vec4 dye, Touch touch) {
  vec2 offset = touch.offset / (touch.drop ? 2. : 1.);
  return mix(dye, 2. * vec4(1, touch.tint, 0, 0), hill(offset) * doseOf(touch));
}
#else
vec4 paint(vec2 uv) {
  vec2 dye = texture(uDye, uv).xy;
  float thick = 1.5 * intensity * dye.x;
  // Smoke is in the shadow of the smoke above it.
  float above = texture(uDye, uv + vec2(-3, 5) / vec2(textureSize(uDye, 0))).x;
  float light = clamp(.7 * (dye.x - above) / (dye.x + above + .3), -.2, .3);
  return lit(tinted(dye.y / (dye.x + 1e-4)), light) * thick / (1. + thick);
}
#endif
