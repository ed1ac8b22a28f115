import type { RawImage } from '../../params/map.js';

/** A 3D subject as plain data. The glTF reader, the shapes and a tag's stand-in all make one; nothing changes it later. */
export interface Model {
  parts: ModelPart[];
  /** Parents come before their children. */
  nodes?: ModelNode[];
  clips?: Clip[];
}

/** One draw: a mesh in a material, somewhere in the node tree. */
export interface ModelPart {
  mesh: Mesh;
  material: Material;
  /** Index into `nodes`. Without it the mesh is in world space. */
  node?: number;
  skin?: Skin;
  /** One column-major 4×4 matrix for each copy, in the node's space. All are mirrored, or none. */
  instances?: Float32Array;
}

/** Vertex data. Front faces wind counter-clockwise, +Y is up, and UVs start at the top left. */
export interface Mesh {
  positions: Float32Array;
  indices: Uint16Array | Uint32Array;
  /** What the indices list. The default is triangles. */
  topology?: 'points' | 'lines';
  /** Without normals, each face is shaded flat. */
  normals?: Float32Array;
  /** XYZ and a handedness. Without them, a normal map follows the UVs. */
  tangents?: Float32Array;
  uvs?: Float32Array;
  secondUvs?: Float32Array;
  /** Linear RGBA, which multiplies the material's colour. */
  colors?: Float32Array;
  /** Linear RGB, which multiplies the light received: baked shadows below 1, pools of light above. */
  bakedLight?: Float32Array;
  /** Four joints a vertex, as indices into the skin's `joints`, and their weights. */
  joints?: Float32Array;
  weights?: Float32Array;
  /** Morph targets, as offsets from the vertex data above. */
  targets?: { positions?: Float32Array; normals?: Float32Array }[];
}

export interface Material {
  /** What `materials` and `draw-order` call it. */
  name?: string;
  /** Linear RGBA; white by default. */
  color?: readonly number[];
  /** Linear RGB; black by default. */
  emissive?: readonly number[];
  colorTexture?: MaterialTexture;
  emissiveTexture?: MaterialTexture;
  normalTexture?: MaterialTexture;
  normalScale?: number;
  /** Opaque by default. */
  alpha?: 'cutout' | 'blend';
  /** A cut-out keeps what is at least this opaque; 0.5 by default. */
  alphaCutoff?: number;
  doubleSided?: boolean;
  unlit?: boolean;
}

type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface MaterialTexture {
  /** With straight alpha, and no colour conversion. */
  image: ImageBitmap | RawImage;
  /** Read `secondUvs` rather than `uvs`. */
  secondUvs?: boolean;
  /** A column-major 3×3 matrix on the UVs. */
  transform?: Float32Array;
  /** Along u and along v. Both repeat by default. */
  wrap?: readonly [Wrap, Wrap];
  /** Shows square texels when magnified. */
  nearest?: boolean;
  /** On by default. */
  mipmaps?: boolean;
}

export interface ModelNode {
  /** Index into `nodes`. */
  parent?: number;
  translation?: readonly number[];
  /** A unit quaternion, XYZW. */
  rotation?: readonly number[];
  scale?: readonly number[];
  /** One for each morph target of the node's meshes. */
  weights?: readonly number[];
}

export interface Skin {
  /** Indices into `nodes`. */
  joints: number[];
  /** One column-major 4×4 matrix a joint, from the mesh's space to the joint's. */
  inverseBinds: Float32Array;
}

export interface Clip {
  name: string;
  /** Seconds; the clip then starts again. */
  duration: number;
  tracks: Track[];
}

export interface Track {
  /** Index into `nodes`. */
  node: number;
  path: 'translation' | 'rotation' | 'scale' | 'weights';
  /** Seconds, ascending. */
  times: Float32Array;
  /** One value a key. A cubic track has three: in-tangent, value, out-tangent. */
  values: Float32Array;
  /** Linear by default. */
  interpolation?: 'step' | 'cubic';
}
