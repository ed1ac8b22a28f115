// Water of two colours, with sunlight on its floor.
uniform vec3 color = vec3(0, .47, .72);
uniform vec3 accent = vec3(.15, .82, .8);

void mainImage(out vec4 result, in vec2 pixel) {
  vec2 at = pixel / sqrt(iResolution.x * iResolution.y) * 13.;
  float light = caustics(at, 1., iTime * vec4(.6, .69, .78, .87), iTime * vec3(.96, 1.05, 1.14));
  vec3 water = mix(color, accent, dot(pixel / iResolution.xy, vec2(.3, .55)));
  result = vec4(mix(water * .92, vec3(.9, 1, 1), light * sqrt(light)), 1);
}
