// A position from 0 to 1 across a flat subject's rectangle, or across a 3D subject as the world's x and y see it.
float sweepAt(Params p, Surface s) {
  vec2 extent = p.solid ? vec2(1) : vec2(uvDy.y, uvDx.x);
  vec2 at = p.solid ? s.position.xy : (s.uv - .5) * vec2(2, -2) * extent;
  vec2 heading = vec2(sin(radians(p.traceAngle)), cos(radians(p.traceAngle)));
  if (p.traceSweep == 1) return .5 + .5 * dot(at, heading) / dot(abs(heading), extent);
  if (p.traceSweep == 2) return length(at) / length(extent);
  return atan(at.x, at.y == 0. ? 1e-20 : at.y) / 6.2831853 - p.traceAngle / 360.;
}

// The position along a route that needs no map.
float positionOf(Params p, Surface s) {
  // Round a box, the halo runs a little behind the line, which rounds the head of a pulse.
  if (p.along) return alongAt(s.uv) + (p.onLine ? .8 * abs(edgeAt(s.uv) - p.lineWidth / 2.) / alongLength() : 0.);
  // A sweep starts and ends outside the line's halo, which it would otherwise reach from the far side.
  return p.onLine ? .2 + .6 * sweepAt(p, s) : sweepAt(p, s);
}
