// The picture so far, as large as the frame; and the box's left, top, width and height in its pixels.
uniform sampler2D uSubject;
uniform vec4 uSubjectBox;
// The page may paint a box itself, so its shape is worked out: the corners' radii, as fractions of its width.
uniform vec4 uCorners;

// How much of a pixel the subject covers, at a point that runs 0..1 from the box's top left.
float coverageAt(vec2 box) {
#ifdef BOX
  vec2 size = uSubjectBox.zw;
  vec2 sides = box.y < .5 ? uCorners.xy : uCorners.wz;
  float radius = (box.x < .5 ? sides.x : sides.y) * size.x;
  vec2 past = (abs(box - .5) - .5) * size + radius;
  return clamp(radius + .5 - length(max(past, 0.)) - min(max(past.x, past.y), 0.), 0., 1.);
#else
  vec2 uv = (uSubjectBox.xy + box * uSubjectBox.zw) / vec2(textureSize(uSubject, 0));
  return textureLod(uSubject, vec2(uv.x, 1. - uv.y), 0.).a;
#endif
}
