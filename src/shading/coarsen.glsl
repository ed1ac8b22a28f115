// Reduces colours for pixel art. It needs `Map`, `texel()` and `sizeOf()`, which a layer has already.

// Bryce Bayer's 4 by 4 matrix (1973): a threshold between 0 and 1 for each cell.
float bayer(vec2 cell) {
  ivec2 at = ivec2(cell);
  int mixed = at.x ^ at.y;
  return (float((mixed & 1) * 8 + (at.y & 1) * 4 + (mixed & 2) + (at.y >> 1 & 1)) + .5) / 16.;
}

// floor(c * levels) / levels. Going through whole bytes keeps 1 and other exact steps from slipping to the step below.
vec4 toLevels(vec4 color, vec2 cell, float levels, float dither) {
  if (levels == 0.) return color;
  return min(floor((round(color * 255.) * levels + .25) / 255. + dither * bayer(cell)) / levels, 1.);
}

// Brightness and two colour differences, weighted so that distances follow what the eye sees.
vec3 asSeen(vec3 srgb) {
  return srgb * mat3(.3, .59, .11, .45, -.21, -.24, .16, -.39, .23);
}

// The nearest colour of a palette, opaque or not there at all. Dithering mixes in the partner that best makes up for it.
vec4 toPalette(vec4 color, vec2 cell, Map palette, float dither) {
  int count = int(sizeOf(palette).x);
  float threshold = mix(.5, bayer(cell), dither), least = 9.;
  vec4 nearest, chosen;
  for (int i = 0; i < count; i++) {
    vec4 entry = texel(palette, ivec2(i, 0));
    float error = length(asSeen(color.rgb - entry.rgb));
    if (error < least) {
      least = error;
      nearest = chosen = entry;
    }
  }
  vec3 missing = asSeen(color.rgb - nearest.rgb);
  for (int i = 0; i < count && dither > 0.; i++) {
    vec4 entry = texel(palette, ivec2(i, 0));
    vec3 towards = asSeen(entry.rgb - nearest.rgb);
    float share = max(0., dot(missing, towards) / (dot(towards, towards) + 1e-9));
    // A mix of two distant colours looks noisy, so it counts as further off.
    float error = length(missing - towards * share) + .3 * sqrt(share) * length(towards);
    if (error < least) {
      least = error;
      chosen = share > threshold ? entry : nearest;
    }
  }
  return chosen * step(threshold, color.a);
}

// sRGB with straight alpha, in and out. `cell` places the dither pattern, and a palette takes the place of `levels`.
vec4 coarsen(vec4 color, vec2 cell, int levels, float dither, bool hasPalette, Map palette) {
  return hasPalette ? toPalette(color, cell, palette, dither) : toLevels(color, cell, float(levels), dither);
}
