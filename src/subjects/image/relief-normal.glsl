vec3 reliefNormal(vec2 uv) {
  vec2 slope = reliefAt(uv).xy;
  return normalize(vec3(slope, sqrt(max(1. - dot(slope, slope), 1e-4))));
}

// Half the width of the stroke that a point of the relief lies in, in the units of its z and w. A stroke inflates to a
// half cylinder, whose radius follows from any one depth and height.
float girthOf(vec4 relief) {
  float depth = max(relief.z, 1e-6);
  return (relief.w * relief.w + depth * depth) / (2. * depth);
}
