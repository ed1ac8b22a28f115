// Folded cloth: a plane bent by a few sine waves, and lit by its slope.
uniform vec3 color = vec3(.36, .2, .95);
uniform vec3 accent = vec3(1, .42, .45);

void mainImage(out vec4 result, in vec2 pixel) {
  vec2 at = (2. * pixel - iResolution.xy) / sqrt(iResolution.x * iResolution.y);
  vec4 waves = vec4(1, 2, 3, 4), phases = iTime * .3 * (.6 + waves * .2);
  at = folded(at, .42, 1.1, phases + waves * 2.1, phases + waves * 4.7);
  float fold = (at.x + at.y) * 3.4, slope = cos(fold + .7 * cos(fold));
  vec3 cloth = mix(color, accent, smoothstep(-1.2, 1.2, at.x - at.y * .5 + .5 * sin(fold)));
  result = vec4(cloth * mix(.5 + .4 * color, vec3(1), .6 + .4 * slope) + pow(max(0., .5 + .5 * slope), 9.) * (.16 + .2 * accent.gbb), 1);
}
