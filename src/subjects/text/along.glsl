// For each place across the lines, the route through the nearest: an offset, a slope, and where it starts and ends.
uniform sampler2D uLines;
uniform bool uVertical;
uniform float uAlongLength;

// 0 to 1 through all lines in reading order.
float alongAt(vec2 uv) {
  if (uVertical) uv = uv.yx;
  vec4 line = textureLod(uLines, vec2(uv.y, .5), 0.);
  return clamp(line.x + line.y * uv.x, line.z, line.w);
}

// In CSS pixels.
float alongLength() {
  return uAlongLength;
}
