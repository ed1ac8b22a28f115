// A whirlpool winds the picture up, and unwinds into the next.
uniform vec2 center = vec2(.5);
uniform float turns = .7;

vec4 transition(vec2 uv) {
  vec2 shape = vec2(ratio, 1), offset = (uv - center) * shape;
  float near = max(0., 1. - length(offset) / length(max(center, 1. - center) * shape));
  float wound = sin(3.1416 * progress), angle = 6.2832 * turns * wound * wound * near * near;
  vec2 turned = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
  // What turns out of the box is mirrored back in.
  vec2 at = 1. - abs(1. - abs(center + turned / shape * (1. - .12 * wound * wound)));
  return mix(getFromColor(at), getToColor(at), smoothstep(0., .22, progress - .2 - .38 * (1. - near)));
}
