in vec4 vColor;
in vec3 vOffset;
out vec4 fragment;

void main() {
  float away = length(vOffset.xy);
#ifdef STARS
  // A core in a halo, with four spikes.
  vec2 offset = abs(vOffset.xy) / vOffset.z;
  float fade = max(0., 1. - away / vOffset.z), core = max(vOffset.z * .11, .6);
  float spikes = fade * fade * max(0., 1. - min(offset.x, offset.y) * vOffset.z / (.5 + core * .35));
  fragment = vColor * min(1., exp(-away * away / (core * core)) + .3 * fade * fade * fade + spikes * smoothstep(5., 14., vOffset.z));
#else
  fragment = vColor * clamp(vOffset.z + .5 - away, 0., 1.);
#endif
}
