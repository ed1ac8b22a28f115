// Noise that is read where other noise points, as Inigo Quilez describes it. It is thickest round the focal point.
vec4 paint(vec2 at) {
  vec2 offset = at - focus, place = at * 1.7 + seed * 7.3;
  place += distortion * vec2(loopNoise(place, turns[0].x), loopNoise(place + 17.4, turns[0].y));
  const mat2 FINER = mat2(1.6, 1.2, -1.2, 1.6);
  float cloud = loopNoise(place *= density, turns[0].z);
  float wisp = loopNoise(place = FINER * place + cloud * distortion * 1.6, turns[0].w);
  float finer = loopNoise(place = FINER * place + wisp * distortion * 1.2, turns[1].x);
  cloud += .5 * wisp + .22 * finer + .09 * loopNoise(FINER * place + finer * distortion, turns[1].y);
  return banded(smoothstep(-.75, 1.35, cloud + .45 - .95 * length(offset)));
}
