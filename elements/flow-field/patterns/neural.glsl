// Filaments where noise crosses zero. They flare where they meet, and fade away from the focal point.
float filament(float noise, float width) {
  return width / (width + sqrt(noise * noise + width * width * .2));
}

vec4 paint(vec2 at) {
  vec2 place = at * 2.3 * density + seed * 7.3;
  const mat2 FINER = mat2(1.1, .85, -.85, 1.1);
  float first = loopNoise(place, turns[0].x);
  float second = loopNoise(place = FINER * place + first * distortion + 5.2, turns[0].y);
  float third = loopNoise(FINER * place + second * distortion + 9.7, turns[0].z);
  vec3 threads = vec3(filament(first, .05), filament(second, .05), filament(third, .05));
  float light = dot(threads, vec3(.6, .42, .26)) + 1.7 * dot(threads, threads.yzx);
  return labAt(colors, 1. - exp(-light * 1.25 / (1. + 3. * dot(at - focus, at - focus))));
}
