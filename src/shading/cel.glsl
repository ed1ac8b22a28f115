// 0 in shadow and 1 in light, with an edge `feather` wide about the threshold.
float toonStep(float facing, float threshold, float feather) {
  return clamp((facing - threshold) / max(feather, 1e-7) + .5, 0., 1.);
}

// How much rim light a point has, where `edge` is 1 on the silhouette. The floor gives 0 to the power 0 a value.
float rimFalloff(float edge, float power) {
  return pow(clamp(edge, 1e-9, 1.), power);
}
