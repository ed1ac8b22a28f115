// One triangle over the frame. The four colours are worked out here, and not again for every pixel.
uniform Colors uColors;
// The frame's left, top, width and height in CSS pixels, from the middle of the box.
uniform vec4 uFrame;

out vec2 vAt;
out vec4 vColor0, vColor1, vColor2, vColor3;

vec4 premultipliedAt(float along) {
  vec4 color = rampAt(uColors, along);
  return vec4(toSrgb(color.rgb), 1) * color.a;
}

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
  gl_Position = vec4(2. * corner - 1., 0, 1);
  vAt = uFrame.xy + uFrame.zw * vec2(corner.x, 1. - corner.y);
  vColor0 = premultipliedAt(0.);
  vColor1 = premultipliedAt(1. / 3.);
  vColor2 = premultipliedAt(2. / 3.);
  vColor3 = premultipliedAt(1.);
}
