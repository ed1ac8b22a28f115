// What a `colors` parameter holds. A "lab" is OKLab premultiplied by alpha: mix and average those, and then convert.
#define Colors vec4[11]

float colorCount(Colors colors) {
  return colors[0].x;
}

// Linear colour with straight alpha.
vec4 fromLab(vec4 lab) {
  vec3 cones = mat3(1, 1, 1, .39633778, -.10556135, -.08948418, .21580376, -.06385417, -1.29148555) * lab.xyz / max(lab.a, 1e-5);
  cones *= cones * cones;
  return vec4(max(mat3(4.07674166, -1.268438, -.00419609, -3.30771159, 2.6097574, -.70341861, .23096993, -.3413194, 1.7076147) * cones, 0.), lab.a);
}

// Colour number `place`, from 0. Fractions mix neighbours. It mixes along the list step by step, because an index that
// is not a constant is slow on many devices.
#define MIX_IN(n) lab = mix(lab, colors[n + 1], clamp(place - float(n - 1), 0., 1.));
vec4 labOf(Colors colors, float place) {
  vec4 lab = colors[1];
  MIX_IN(1) MIX_IN(2) MIX_IN(3) MIX_IN(4)
  if (colorCount(colors) > 5.) { MIX_IN(5) MIX_IN(6) MIX_IN(7) MIX_IN(8) MIX_IN(9) }
  return lab;
}

// From the first colour at 0 to the last at 1.
vec4 labAt(Colors colors, float along) {
  return labOf(colors, along * (colorCount(colors) - 1.));
}

vec4 rampAt(Colors colors, float along) {
  return fromLab(labAt(colors, along));
}

// Through all the colours and back to the first, once for each whole number.
vec4 loopAt(Colors colors, float turns) {
  float count = colorCount(colors), place = fract(turns) * count;
  return fromLab(mix(labOf(colors, place), colors[1], max(place - count + 1., 0.)));
}
