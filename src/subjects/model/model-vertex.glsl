// The locations are those of ATTRIBUTES in mesh-draw.ts. An attribute that a mesh lacks reads as 0, 0, 0, 1.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec2 aSecondUv;
layout(location = 4) in vec4 aTangent;
layout(location = 5) in vec4 aJoints;
layout(location = 6) in vec4 aWeights;
layout(location = 7) in vec3 aBulge;
layout(location = 8) in vec4 aColor;
layout(location = 9) in vec3 aBakedLight;
layout(location = 10) in vec4 aMoreUvs;
layout(location = 11) in vec4 aMoreJoints;
layout(location = 12) in mat4 aInstance;

uniform mat4 uWorld, uViewProjection;
// The model's centre, and one over its radius. Layers and the camera work in the space that these make.
uniform vec4 uFraming;
// The direction to the camera from p is along uEye.xyz - p * uEye.w.
uniform vec4 uEye;
// [0]: the box in this viewport's pixels; the width of a screen pixel in them; 1 to draw emitted light only.
// [1]: the size of one of those pixels at the origin; 1 when there is no multisampling.
uniform vec4 uShot[2];
uniform sampler2D uJoints;
uniform bool uSkinned, uShell;
// For a shadow: the ground's level, one over half its width, and one over the height that casts on it.
uniform vec3 uGround;

out vec3 vNormal;
out vec4 vPosition;  // and, in w, how heaped it is
out vec4 vUvs;
out vec3 vAnchor;
#ifdef MORE_UVS
out vec4 vMoreUvs;
#endif
#ifdef TANGENTS
out vec4 vTangent;
#endif
// A multisampled pixel's centre can lie outside its triangle, where a colour would be out of range.
#ifdef COLORS
centroid out vec4 vColor;
#endif
#ifdef BAKED_LIGHT
centroid out vec3 vBakedLight;
#endif

mat3x4 joint(float index) {
  int row = int(index);
  return mat3x4(texelFetch(uJoints, ivec2(0, row), 0), texelFetch(uJoints, ivec2(1, row), 0), texelFetch(uJoints, ivec2(2, row), 0));
}

mat3x4 joints(vec4 indices, vec4 weights) {
  return joint(indices.x) * weights.x + joint(indices.y) * weights.y + joint(indices.z) * weights.z + joint(indices.w) * weights.w;
}

// Zero stays zero: it stands for a normal that the mesh lacks.
vec3 unit(vec3 direction) {
  return direction * inversesqrt(max(dot(direction, direction), 1e-30));
}

void main() {
  mat4 world = uWorld;
#ifdef INSTANCES
  world *= aInstance;
#endif
#ifdef SKINS
  if (uSkinned) {
    mat3x4 sum = joints(aJoints, aWeights);
    float total = dot(aWeights, vec4(1));
#ifdef MORE_JOINTS
    sum += joints(aMoreJoints, 2. * fract(aMoreJoints));
    total += dot(fract(aMoreJoints), vec4(2));
#endif
    world = transpose(mat4(sum / total));
  }
#endif
  // Cofactors carry normals through any scale without an inverse, but turn them over in a mirror.
  mat3 linear = mat3(world) * uFraming.w;
  mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
  float handedness = dot(linear[0], cofactors[0]) < 0. ? -1. : 1.;
  cofactors *= handedness;

  vec3 position = linear * aPosition + (world[3].xyz - uFraming.xyz) * uFraming.w;
  float pixel = uShot[1].x * (uViewProjection * vec4(position, 1)).w;
  vec3 view = normalize(uEye.xyz - position * uEye.w);
  vAnchor = aPosition * vec3(length(linear[0]), length(linear[1]), length(linear[2]));
  Vertex v = Vertex(position, vAnchor, unit(cofactors * aNormal), unit(cofactors * aBulge), aUv, view, pixel, uShot[0].xy, uTime, 0., uShell);
#ifndef GROUND
  runVertex(v);
#endif
#ifdef OWN_OUTLINE
  outline(v);
#endif

  vPosition = vec4(v.position, v.heaped);
  vNormal = v.normal;
  vUvs = vec4(v.uv, aSecondUv);
#ifdef MORE_UVS
  vMoreUvs = aMoreUvs;
#endif
#ifdef TANGENTS
  vTangent = vec4(unit(linear * aTangent.xyz), aTangent.w * handedness);
#endif
#ifdef COLORS
  vColor = aColor;
#endif
#ifdef BAKED_LIGHT
  vBakedLight = aBakedLight;
#endif
#ifdef CASTS
  gl_Position = vec4(v.position.xz * uGround.y, 2. * max(v.position.y - uGround.x, 1e-4) * uGround.z - 1., 1);
#else
  gl_Position = uViewProjection * vec4(v.position, 1);
  // The box starts at the viewport's top left, and may end short of a grid's last cells.
  vec2 filled = uShot[0].xy / uViewport.zw;
  gl_Position.xy = gl_Position.xy * filled + (1. - filled) * vec2(-1, 1) * gl_Position.w;
#endif
  gl_PointSize = 2.;
}
