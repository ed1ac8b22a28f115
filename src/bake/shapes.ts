/** A flattened subpath: x, y, x, y… in the vector's natural pixels. A closed one does not repeat its first point. */
export interface Polyline {
  points: number[];
  closed: boolean;
}

/** One painted element of a drawing. */
export interface Shape {
  lines: Polyline[];
  /** The paint as written, which only tells one fill from another. Empty for none. */
  fill: string;
  evenOdd: boolean;
  /** Natural pixels; 0 for no stroke. */
  strokeWidth: number;
  /** Whether the stroke stops flat at its end points. */
  butt: boolean;
}

/** The geometry of a drawing, which routes are made from. */
export interface Outlines {
  /** Natural size in CSS pixels. */
  width: number;
  height: number;
  /** In paint order. Ink that no shape explains is routed from its pixels. */
  shapes(): Shape[];
  /** Reading order of a point (0..1 from the top left), for ink that no shape explains. Left to right without it. */
  rank?(x: number, y: number): number;
}
