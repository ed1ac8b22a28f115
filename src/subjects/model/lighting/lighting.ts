import type { Frame } from '../../../core/frame.js';
import type { Scope } from '../../../core/scope.js';
import type { Uniforms } from '../../../gl/program.js';
import type { SubjectTag } from '../../subject.js';
import type { Camera } from '../camera.js';
import type { MaterialMaps } from '../material-maps.js';
import type { Material } from '../model.js';

/**
 * A lighting model: the lowest layer of a 3D subject's stack. Its GLSL defines `describe(inout Surface)`, which runs
 * before the other layers' material stage, and `illuminate(inout Surface)`, which sets `s.color` before their light stage.
 */
export interface Lighting {
  /** Shared GLSL that it needs, and its own. */
  readonly include?: readonly string[];
  readonly glsl: string;
  /** With `outlined`: defines `outline(inout Vertex)`. */
  readonly vertex?: string;
  /** Texture units that it takes besides a material's maps. */
  readonly units?: number;
  /** Runs before each frame to update `Float32Array` uniforms. */
  update?(frame: Frame, camera: Camera): void;
  light(material: Material): LitMaterial;
}

/** What a lighting model needs to draw one material. */
export interface LitMaterial {
  maps: MaterialMaps;
  /** The names to define in the shader. */
  switches?: Record<string, unknown>;
  uniforms: Uniforms;
  /** It lowers `s.alpha`. */
  translucent?: boolean;
  /** It draws a shell. */
  outlined?: boolean;
  animated?: boolean;
}

export interface LightingContext {
  readonly scope: Scope;
  readonly tag: SubjectTag;
  /** Of the model, in its own units. */
  readonly radius: number;
}

/** The key light's colour times its strength. */
export const keyLight = ({ values }: SubjectTag, scale = 1): number[] =>
  values.lightColor.slice(0, 3).map((channel) => channel * values.lightIntensity * scale);
