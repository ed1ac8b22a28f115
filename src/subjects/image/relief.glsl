#define RELIEF
uniform sampler2D uRelief;
// The scale and the offset from UV to the map, which may have a margin.
uniform vec4 uReliefPlace;
// In heights of the picture: the longest distance that a map of bytes holds, and the map's width and height.
uniform vec3 uReliefScale;

// A flat subject's rounded body at any UV, also outside the picture.
// xy: the normal's x (right) and y (up). Outside the silhouette they point away from it, with length 1.
// z: the distance to the silhouette, positive inside. w: the body's thickness towards the viewer.
// Both are in heights of the picture.
vec4 reliefAt(vec2 uv) {
  vec2 at = uv * uReliefPlace.xy + uReliefPlace.zw;
  vec4 relief = textureLod(uRelief, at, 0.);
#ifdef RELIEF_BYTES
  // The steps of the distance are ten times finer at the edge than at their longest.
  vec3 centred = (relief.xyz * 255. - 128.) / 127.;
  relief = vec4(centred.xy, vec2(sinh(3. * centred.z) / sinh(3.), relief.w / 2.) * uReliefScale.x);
#endif
  vec2 beyond = (at - clamp(at, 0., 1.)) * uReliefScale.yz * vec2(1, -1);
  if (beyond != vec2(0)) {
    vec2 away = beyond + relief.xy * max(-relief.z, 0.);
    relief = vec4(away / max(length(away), 1e-6), -length(away), 0);
  }
#ifndef SUBJECT_TEXT
  // The silhouette ends where the box crops the picture.
  relief.z = min(relief.z, cropAt(uv));
#endif
  return relief;
}
