// Before this come the stack, model-inputs.glsl, the material's maps and its lighting.
uniform vec4 uColor;
uniform vec3 uEmissive;
// 1 if the material's own alpha blends; the tag's alpha; the cut-off.
uniform vec3 uAlpha;
uniform float uNormalScale;
// 0 opaque, 1 cut-out, 2 blended.
uniform int uOpacity;
// Whether the mesh has faces, as opposed to points or lines.
uniform bool uFaces, uShell;

out vec4 fragment;

void main() {
  vec2 up = gl_FragCoord.xy - uViewport.xy;
  Surface s = blankSurface(vec2(up.x, uViewport.w - up.y), uShot[0].xy);
  cameraAxes = uAxes;
  uvDx = dFdx(vUvs.xy) * uShot[0].z;
  uvDy = dFdy(vUvs.xy) * uShot[0].z;
  s.uv = vUvs.xy;
  s.texel = abs(uvDx) + abs(uvDy);
  s.position = vPosition.xyz;
  s.anchor = vAnchor;
  s.heaped = vPosition.w;
#ifdef BACKS
  s.shell = uShell;
#endif
  s.view = normalize(uEye.xyz - s.position * uEye.w);
  runUv(s);
#ifdef ANIMATED_UVS
  s.baseUv = animateUv(s.baseUv);
  s.normalUv = animateUv(s.normalUv);
#endif
#ifdef WRAPPED
  s.baseUv = wrapBase(s.baseUv);
#endif

#ifdef BACKS
  if (!gl_FrontFacing && uFaces) meshSide = -1.;
#endif
  vec3 facet = meshSide * cross(dFdx(s.position), dFdy(s.position));
  s.normal = meshNormal = meshSide * normalize(vNormal != vec3(0) ? vNormal : uFaces ? facet : s.view);
#ifdef NORMAL_MAP
  s.normal = bentNormal(normalMap(s.normalUv), normalAt(vUvs.xy), uNormalScale);
#endif

  vec4 base = uColor * colorMap(s.baseUv);
#ifdef COLORS
  base *= vColor;
#endif
  s.base = base.rgb;
  s.alpha = mix(1., base.a, uAlpha.x) * uAlpha.y;
#ifdef EMITS
  s.emission = uEmissive * emissiveMap(s.baseUv).rgb;
#endif
  // The share of the pixel that a cut-out keeps. Its edge is made one pixel wide, after Ben Golus (2017).
  float kept = 1.;
#ifdef CUT
  kept = clamp((base.a - uAlpha.z + 1e-5) / max(fwidth(base.a), 1e-5) + .5, 0., 1.);
  kept = mix(kept, step(.5, kept), uShot[1].y);
#endif

  describe(s);
  runMaterial(s);
  illuminate(s);
  runLight(s);
#ifdef BAKED_LIGHT
  s.color *= vBakedLight;
#endif
  runEmit(s);
  if (s.shell) s.emission = vec3(0);
#ifdef GLOW
  if (uShot[0].w > 0.) s.color = vec3(0);
#endif

  vec3 color = toSrgb(s.color + s.emission);
  float alpha = clamp(s.alpha, 0., 1.) * kept;
  // See beginMeshes() for what the target makes of alpha.
  fragment = vec4(color, 0);
#ifdef SEE_THROUGH
  if (uOpacity > 0) fragment = uOpacity == 2 ? vec4(color * alpha, alpha) : vec4(color, kept);
#endif
#ifdef CUT
  if (kept == 0.) discard;
#endif
}
