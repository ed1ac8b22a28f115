// The relief of text, in bytes: see relief.glsl for what it holds, and text-relief.ts for how.
uniform sampler2D uRelief;
// The scale and the offset from UV to the map, which has a margin.
uniform vec4 uReliefPlace;
// The em in heights of the picture, and the map's width and height in those.
uniform vec3 uReliefScale;

vec4 reliefAt(vec2 uv) {
  vec2 at = uv * uReliefPlace.xy + uReliefPlace.zw;
  vec4 bytes = textureLod(uRelief, at, 0.) * 255.;
  vec3 centred = (bytes.xyz - 128.) / 127.;
  vec4 relief = vec4(centred.xy, vec2(sinh(3. * centred.z) / sinh(3.), bytes.w / 510.) * uReliefScale.x);
  vec2 beyond = (at - clamp(at, 0., 1.)) * uReliefScale.yz * vec2(1, -1);
  if (beyond == vec2(0)) return relief;
  vec2 away = beyond + relief.xy * max(-relief.z, 0.);
  return vec4(away / max(length(away), 1e-6), -length(away), 0);
}
