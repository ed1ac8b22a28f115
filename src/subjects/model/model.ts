import type { RawImage } from '../../params/map.js';

/** A 3D subject as plain data. The glTF reader, the shapes and a tag's stand-in all make one; nothing changes it later. */
export interface Model {
  parts: ModelPart[];
  /** Parents come before their children. */
  nodes?: ModelNode[];
  clips?: Clip[];
  /** What `lighting="auto"` means for its materials, apart from those that have `toon`. The default is `matte`. */
  lighting?: 'physical' | 'matte';
  /** By name: loads the materials that some of the meshes then have instead. */
  variants?: Map<string, () => Promise<Map<Mesh, Material>>>;
  avatar?: Avatar;
}

/** A figure with a face. */
export interface Avatar {
  /** The names of its expressions. */
  expressions: string[];
  /** A clip, and the materials that change, under these expressions at these weights. */
  express(weights: Map<string, number>, clip?: Clip): { clip?: Clip; materials: Map<Material, Material> };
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
  /** The third and the fourth set: four numbers a vertex. */
  moreUvs?: Float32Array;
  /** Linear RGBA, which multiplies the material's colour. */
  colors?: Float32Array;
  /** Linear RGB, which multiplies the light received: baked shadows below 1, pools of light above. */
  bakedLight?: Float32Array;
  /** Four joints a vertex, as indices into the skin's `joints`, and their weights. */
  joints?: Float32Array;
  weights?: Float32Array;
  /** Four more joints a vertex. Each is its index plus half its weight, because a shader has only 16 inputs. */
  moreJoints?: Float32Array;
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

  // Physical lighting. Each of these means what it does in glTF, and a texture is read in the channel that glTF names.
  /** 0 by default. */
  metalness?: number;
  /** 0.5 by default. */
  roughness?: number;
  metalRoughnessTexture?: MaterialTexture;
  occlusionTexture?: MaterialTexture;
  occlusionStrength?: number;
  /** The index of refraction; 1.5 by default. */
  ior?: number;
  specular?: number;
  specularTexture?: MaterialTexture;
  specularColor?: readonly number[];
  specularColorTexture?: MaterialTexture;
  /** The alpha of `specularColorTexture` multiplies the smoothness, which is 1 − roughness. */
  glossInAlpha?: boolean;
  clearcoat?: number;
  clearcoatTexture?: MaterialTexture;
  clearcoatRoughness?: number;
  clearcoatRoughnessTexture?: MaterialTexture;
  clearcoatNormalTexture?: MaterialTexture;
  clearcoatNormalScale?: number;
  sheenColor?: readonly number[];
  sheenColorTexture?: MaterialTexture;
  sheenRoughness?: number;
  sheenRoughnessTexture?: MaterialTexture;
  transmission?: number;
  transmissionTexture?: MaterialTexture;

  toon?: ToonMaterial;
}

/** The members of MToon 1.0, in its units. Colours are linear RGB. */
export interface ToonMaterial {
  shadeColor: readonly number[];
  shadeTexture?: MaterialTexture;
  shift: number;
  shiftTexture?: MaterialTexture;
  shiftScale: number;
  /** How hard the shade's edge is, from 0 to 1. */
  toony: number;
  matcapColor: readonly number[];
  matcapTexture?: MaterialTexture;
  rimColor: readonly number[];
  rimTexture?: MaterialTexture;
  rimPower: number;
  rimLift: number;
  rimLighting: number;
  /** In the model's units, or as a share of the box's height when `outlineOnScreen`. */
  outlineWidth: number;
  outlineOnScreen: boolean;
  outlineTexture?: MaterialTexture;
  outlineColor: readonly number[];
  outlineLighting: number;
  /** UV units along u and v, and radians, each second. */
  uvMotion: readonly number[];
  uvMotionTexture?: MaterialTexture;
  /** Blended materials are drawn from the lowest to the highest. */
  queue: number;
  /** It hides what is drawn behind it later, although it is blended. */
  writesDepth: boolean;
}

type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface MaterialTexture {
  /** With straight alpha, and no colour conversion. */
  image: ImageBitmap | RawImage;
  /** 0 is `uvs`, 1 is `secondUvs`, and 2 and 3 are in `moreUvs`. */
  uvSet?: number;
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
