// The outline's width in framed space, and as a share of the box's height. One of the two is 0.
uniform vec2 uOutlineWidth;
uniform sampler2D uOutlineMap;
uniform mat3 uOutlineTransform;

void outline(inout Vertex v) {
  float width = uOutlineWidth.x + uOutlineWidth.y * v.size.y * v.pixel;
#ifdef OUTLINE_MAP
  width *= textureLod(uOutlineMap, (uOutlineTransform * vec3(v.uv, 1)).xy, 0.).g;
#endif
  if (v.shell) v.position += v.normal * width;
}
