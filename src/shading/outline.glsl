// What a layer can ask about the shape of any subject, at a point of `s.uv`. A subject that knows better defines these
// itself before this, along with RELIEF, OUTLINE or ALONG.

#ifndef RELIEF
// Without a relief the subject counts as a flat sheet that fills its picture. See relief.glsl for the four values.
vec4 reliefAt(vec2 uv) {
  vec2 room = min(uv, 1. - uv) * subjectSize;
  return vec4(0, 0, min(room.x, room.y) / subjectSize.y, 0);
}
#endif

#ifndef ALONG
// 0 to 1 along the subject's route, which here runs from left to right.
float alongAt(vec2 uv) {
  return clamp(uv.x, 0., 1.);
}

// The route's length in CSS pixels.
float alongLength() {
  return subjectSize.x;
}
#endif

#ifndef OUTLINE
// xy: the way out of the subject, with y down. z: CSS pixels to its outline, positive inside. w: CSS pixels along its route.
vec4 outlineAt(vec2 uv) {
  vec4 relief = reliefAt(uv);
  vec2 outwards = relief.xy * vec2(1, -1) / max(length(relief.xy), 1e-6);
  return vec4(outwards, relief.z * subjectSize.y, alongAt(uv) * alongLength());
}

float edgeAt(vec2 uv) {
  return reliefAt(uv).z * subjectSize.y;
}
#endif

#ifndef UNITS
// A letter, word or line of text: its place in the reading order from 0, how many there are, and its left, top, width
// and height in UV. Any other subject is one unit.
struct TextUnit {
  highp float index, count;
  highp vec4 box;
};

TextUnit unitAt(vec2 uv) {
  return TextUnit(0., 1., vec4(0, 0, 1, 1));
}
#endif

// The normal that the relief gives a flat subject.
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
