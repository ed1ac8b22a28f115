uniform sampler2D uSubject;
// The box's left, top, width and height in the subject's pixels.
uniform vec4 uSubjectBox;
// 1 where the subject changes from frame to frame, so that particles are spread over all of the box.
uniform float uEven;

// Premultiplied sRGB at a point that runs 0..1 from the box's top left.
vec4 subjectAt(vec2 at) {
  vec2 uv = (uSubjectBox.xy + at * uSubjectBox.zw) / vec2(textureSize(uSubject, 0));
  vec4 color = textureLod(uSubject, vec2(uv.x, 1. - uv.y), 0.);
#ifdef GROUND
  // A logo's plain ground gets no particles.
  color *= smoothstep(.08, .25, distance(color.rgb, GROUND));
#endif
  return color;
}
