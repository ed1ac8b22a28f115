// What a 3D subject's fragment shader is given, and how a material's textures are read. See model-vertex.glsl.
uniform vec4 uEye, uShot[2];
uniform mat3 uAxes;
uniform vec3 uLightDirection;

in vec3 vNormal;
in vec4 vPosition, vUvs;
in vec3 vAnchor;
#ifdef MORE_UVS
in vec4 vMoreUvs;
#endif
#ifdef TANGENTS
in vec4 vTangent;
#endif
#ifdef COLORS
centroid in vec4 vColor;
#endif
#ifdef BAKED_LIGHT
centroid in vec3 vBakedLight;
#endif

// The normal before any map, on the side that is seen; and -1 if that is the back.
vec3 meshNormal;
float meshSide = 1.;

vec2 placeUv(mat3 transform, int set, vec2 uv) {
#ifdef PLACED
  if (set == 1) uv = vUvs.zw;
#ifdef MORE_UVS
  if (set > 1) uv = set == 2 ? vMoreUvs.xy : vMoreUvs.zw;
#endif
  uv = (transform * vec3(uv, 1)).xy;
#endif
  return uv;
}

// `still` is where `at` would be without the uv stage, which may jump from one pixel to the next.
vec4 readMap(sampler2D map, vec2 at, vec2 still) {
  return textureGrad(map, at, dFdx(still) * uShot[0].z, dFdy(still) * uShot[0].z);
}

#ifdef TANGENTS
// Without tangents the frame comes from how `uv` runs across the screen, after Christian Schüler (2013).
vec3 bentNormal(vec4 texel, vec2 uv, float scale) {
  vec3 mapped = texel.xyz * 2. - 1., normal = meshNormal * meshSide;
  vec3 dx = dFdx(vPosition.xyz), dy = dFdy(vPosition.xyz);
  mat2x3 dual = mat2x3(cross(dy, normal), cross(normal, dx)) * sign(dot(cross(dx, dy), normal));
  // V runs down the picture, and green points up it.
  vec3 right = dual * vec2(dFdx(uv.x), dFdy(uv.x)), up = -dual * vec2(dFdx(uv.y), dFdy(uv.y));
  if (vTangent.xyz != vec3(0)) {
    right = vTangent.xyz;
    up = cross(normal, right) * vTangent.w;
  }
  mat2x3 frame = mat2x3(right / max(length(right), 1e-18), up / max(length(up), 1e-18));
  return normalize(frame * mapped.xy * scale + normal * mapped.z) * meshSide;
}
#endif
