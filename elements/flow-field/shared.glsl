float slopeOf(float value) {
  return length(vec2(dFdx(value), dFdy(value))) + 1e-6;
}

// From the first colour at 0 to the last at 1, in bands as far as `softness` says.
vec4 banded(float along) {
  float place = clamp(along, 0., 1.) * (colorCount(colors) - 1.), whole = floor(place);
  if (softness < 1.) {
    float width = clamp(slopeOf(place), softness, 1.);
    place = whole + clamp((place - whole - .5) / width + .5, 0., 1.);
  }
  return labOf(colors, place);
}
