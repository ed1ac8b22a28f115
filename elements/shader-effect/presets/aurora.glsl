// Four curtains of light, with stars, over a ridge.
uniform vec3 color = vec3(.1, 1, .55);
uniform vec3 accent = vec3(.65, .2, 1);

void mainImage(out vec4 result, in vec2 pixel) {
  vec2 at = pixel / iResolution.y;
  vec3 light = mix(vec3(.03, .13, .2), vec3(.02, .02, .09), at.y);
  for (float i = 0.; i < 4.; i++) {
    vec2 glow = curtain(at, i, iTime * .25, .2);
    light += mix(color, accent * 1.8, smoothstep(0., .4, glow.y)) * glow.x;
  }
  vec2 cell = floor(at * 36.), random = fract(sin(cell * mat2(12.9, 78.2, 39.3, 11.1)) * 437.5);
  light += pow(random.x, 14.) * (1. - smoothstep(0., .2, distance(fract(at * 36.), .2 + .6 * fract(random * 17.))));
  float ridge = .06 + .07 * abs(sin(at.x * 3.)) + .03 * abs(sin(at.x * 8. + 1.)) + .006 * sin(at.x * 37.);
  result = vec4(mix(vec3(.01, .02, .05), 1. - exp(-1.4 * light), clamp((at.y - ridge) * iResolution.y, 0., 1.)), 1);
}
