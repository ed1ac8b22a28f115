vec4 paint(vec2 at) {
  float down = (bent(at).y - focus.y) / (extent.y * scale);
  return lit(labAt(colors, smoothstep(-1.5, 1.5, down)), creaseLight);
}
