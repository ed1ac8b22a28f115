// A map of slowly shifting hills, in the colour of the text. Every fifth line is stronger.
uniform vec4 color = currentColor;
uniform float lines = 9.;

void mainImage(out vec4 result, in vec2 pixel) {
  vec2 at = pixel / sqrt(iResolution.x * iResolution.y) * 3.6;
  vec4 waves = vec4(1, 2, 3, 4);
  at = folded(at, .45, .9, waves * (iTime * .07 + 1.3), waves * (iTime * .07 + 3.1));
  float height = (sin(at.x) + sin(at.y * 1.2)) * lines * .5;
  float away = abs(height - round(height)) / (length(vec2(dFdx(height), dFdy(height))) + 1e-6);
  float strong = step(mod(round(height) + .5, 5.), 1.), halfWidth = max(.5, iResolution.y / 700.) * (1. + .5 * strong);
  result = vec4(color.rgb, color.a * clamp(halfWidth + .5 - away, 0., 1.) * (.3 + .45 * strong));
}
