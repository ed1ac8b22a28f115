vec3 tintOf(Params p, vec3 glow) {
  int type = p.hasTintTypeMap ? pickOf(p.tintTypeMap, 3.) : p.tintType;
  float phase = cycles(p.tintCount, p.tintLoop, p.tintMask.g) + p.tintOffset * p.tintMask.b;
  vec4 tint = type == 0 ? readRow(p.tintAMap, phase) * p.tintAColor
    : type == 1 ? readRow(p.tintBMap, phase) * p.tintBColor
    : readRow(p.tintCMap, phase) * p.tintCColor;
  return mix(glow, brightest(glow) * tint.rgb, p.tintAmount * p.tintMask.r);
}

// Adds to a colour's HSV hue, which keeps its largest and smallest channel.
vec3 turnHue(vec3 color, float turns) {
  float high = brightest(color), range = chromaOf(color);
  if (range <= 0.) return color;
  vec3 sixths = (color.gbr - color.brg) / range + vec3(0, 2, 4);
  float hue = high == color.r ? sixths.r : high == color.g ? sixths.g : sixths.b;
  vec3 around = mod(vec3(5, 3, 1) + hue + 6. * turns, 6.);
  return high - range * clamp(min(around, 4. - around), 0., 1.);
}
