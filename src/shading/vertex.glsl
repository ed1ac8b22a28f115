// One vertex of a 3D subject, in world space, after skinning and morphing.
struct Vertex {
  vec3 position;
  vec3 anchor;  // at the same scale, but fixed to the mesh as it moves
  vec3 normal;
  vec3 bulge;  // the normal averaged over all faces that meet here: moving along it opens no cracks
  vec2 uv;
  vec3 view;   // towards the camera
  float pixel; // the size of one pixel, or grid cell, at this distance
  vec2 size;   // the box in those pixels
  float time;
  float heaped;  // 0..1: how fully a layer has piled something up here. It starts at 0, and reaches s.heaped
  bool shell;  // on the inside-out copy that draws outlines
};

uniform float uTime;
