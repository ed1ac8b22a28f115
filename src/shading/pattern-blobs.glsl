// Drops that melt into each other: Jim Blinn's blobs. `field` starts at zero, and gathers their slope in xy and their
// weight in z. This adds a drop at `offset` whose radius squared is `size`, and gives its weight.
float addBlob(inout vec3 field, vec2 offset, float size) {
  float weight = exp((size - dot(offset, offset)) * 11.);
  field += weight * vec3(offset, 1);
  return weight;
}

// The normal of the drops as if they were round, and their depth, which is negative outside.
vec4 blobSurface(vec3 field) {
  float depth = log(field.z + 1e-9) / 11.;
  return vec4(normalize(vec3(field.xy / (field.z + 1e-9), sqrt(max(depth, 1e-5)))), depth);
}
