// A wave of clear liquid washes across, drags the picture along, and leaves the next one.
uniform vec2 direction = vec2(1, 0);
uniform float strength = 1.;

vec4 transition(vec2 uv) {
  vec2 along = direction / max(abs(direction.x) + abs(direction.y), 1e-4), at = uv * vec2(ratio, 1) / sqrt(ratio);
  vec2 eddy = vec2(noise(vec3(at * 3.5, progress * 2.)), noise(vec3(at * 3.5 + 9., progress * 2.))) - .5;
  float wobble = noise(vec3(at * 2.6 + eddy * 1.4, 4. + progress)) - .5;
  // 0 ahead of the wave, and 1 behind it.
  float passed = clamp((progress * 2. - .2 - (.5 + dot(uv - .5, along)) - .4 * wobble) / .6, 0., 1.);
  float wet = sin(3.1416 * passed);
  vec2 drag = strength * wet * wet * (.09 * along + .16 * eddy);
  vec4 color = mix(getFromColor(uv - drag), getToColor(uv + drag), smoothstep(.42, .58, passed));
  color.rgb += (color.a - color.rgb) * .22 * pow(max(wet, 0.), 40.);
  return color;
}
