vec3 toLinear(vec3 srgb) {
  return mix(srgb / 12.92, pow((srgb + .055) / 1.055, vec3(2.4)), greaterThan(srgb, vec3(.04045)));
}

vec3 toSrgb(vec3 light) {
  light = clamp(light, 0., 1.);
  return mix(light * 12.92, 1.055 * pow(light, vec3(1. / 2.4)) - .055, greaterThan(light, vec3(.0031308)));
}
