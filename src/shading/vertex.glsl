// One vertex of a 3D subject, in world space, after skinning and morphing.
struct Vertex {
  highp vec3 position;
  highp vec3 anchor;  // at the same scale, but fixed to the mesh as it moves
  highp vec3 normal;
  highp vec3 bulge;  // the normal averaged over all faces that meet here: moving along it opens no cracks
  highp vec2 uv;
  highp vec3 view;   // towards the camera
  highp float pixel; // the size of one pixel, or grid cell, at this distance
  highp vec2 size;   // the box in those pixels
  highp float time;
  highp float heaped;  // 0..1: how fully a layer has piled something up here. It starts at 0, and reaches s.heaped
  bool shell;  // on the inside-out copy that draws outlines
};

uniform float uTime;

// What a stage has changed, with only `share` of the change.
Vertex faded(Vertex before, Vertex v, float share) {
  v.position = mix(before.position, v.position, share);
  v.normal = mix(before.normal, v.normal, share);
  v.uv = mix(before.uv, v.uv, share);
  v.heaped = mix(before.heaped, v.heaped, share);
  return v;
}
