uniform sampler2D uRelief;

// A flat subject's rounded body at any UV, also outside the picture.
// xy: the normal's x (right) and y (up). Outside the silhouette they point away from it, with length 1.
// z: the distance to the silhouette, positive inside. w: the body's thickness towards the viewer.
// Both are in heights of the picture.
vec4 reliefAt(vec2 uv) {
  vec2 size = vec2(textureSize(uRelief, 0));
  vec4 relief = textureLod(uRelief, uv, 0.);
  vec2 beyond = (uv - clamp(uv, 0., 1.)) * vec2(size.x / size.y, -1);
  if (beyond != vec2(0)) {
    vec2 away = beyond + relief.xy * max(-relief.z, 0.);
    relief = vec4(away / max(length(away), 1e-6), -length(away), 0);
  }
#ifdef CROP
  // The silhouette ends where the box crops the picture.
  relief.z = min(relief.z, cropAt(uv));
#endif
  return relief;
}
