import { createUniformSetters } from 'twgl.js';
import type { Followed } from '../core/scope.js';
import { pageTime } from '../time/page-clock.js';
import { gpu, isLost, type Gl } from './context.js';
import { Resource } from './resource.js';

/** Numbers and plain arrays must not change once given. A `Float32Array` may, and is sent again for every draw. */
export type UniformValue = number | boolean | readonly number[] | Float32Array;

export interface Sampled {
  /** The texture, up to date. */
  sample(): WebGLTexture;
  /** What an uploaded texture holds. Any other can change between two draws. */
  readonly pixels?: { readonly live?: boolean };
}

export type Uniforms = Record<string, UniformValue | Followed<UniformValue> | Sampled>;

interface Linked {
  program: WebGLProgram;
  shaders: WebGLShader[];
  /** The page time at which the compiler was last found at work. */
  busyAt?: number;
  /** Present once the link is known to have succeeded. */
  uniforms?: { name: string; set(value: unknown): void; last?: unknown }[];
}

/** `uViewport` is the rectangle being drawn, in the pixels of `gl_FragCoord`. */
const HEADER =
  '#version 300 es\nprecision highp float;precision highp int;precision highp sampler2D;uniform vec4 uViewport;\n';

function isSame(value: UniformValue, last: unknown): boolean {
  if (value === last || typeof value !== 'object') return value === last;
  if (value.length !== (last as number[] | undefined)?.length) return false;
  for (let i = 0; i < value.length; i++) if (value[i] !== (last as number[])[i]) return false;
  return true;
}

export class Program extends Resource<Linked> {
  /** `explain` rewrites a compiler's log, for instance to renumber its lines. */
  constructor(
    private readonly sources: [vertex: string, fragment: string],
    private readonly explain = (log: string): string => log,
  ) {
    super();
  }

  protected create(gl: Gl): Linked {
    const program = gl.createProgram();
    const shaders = this.sources.map((source, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
      gl.shaderSource(shader, HEADER + source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    gpu.links++;
    return { program, shaders };
  }

  protected destroy(gl: Gl, { program, shaders }: Linked): void {
    if (gpu.program === program) gl.useProgram((gpu.program = null));
    gl.deleteProgram(program);
    for (const shader of shaders) gl.deleteShader(shader);
  }

  /** Whether it has linked. It waits for the compiler only if `urgent`, or where it must. Throws a compile error. */
  ready({ urgent }: { urgent: boolean }): boolean {
    if (!urgent && !gpu.mayLink && !this.exists) return false;
    const linked = this.handle;
    if (linked.uniforms) return true;
    const gl = gpu.gl!;
    const { program, shaders } = linked;
    const parallel = !urgent && gpu.parallelCompile;
    // Tags that share it get one answer in a frame, and so appear together.
    if (
      parallel &&
      (linked.busyAt === pageTime() || !gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR))
    ) {
      linked.busyAt = pageTime();
      return false;
    }
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      if (isLost()) return false;
      const log = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(program)!;
      throw new Error(`the shader does not compile: ${this.explain(log.replaceAll('\0', '').trim())}`);
    }
    linked.uniforms = Object.entries(createUniformSetters(gl, program)).map(([name, set]) => ({ name, set }));
    return true;
  }

  /**
   * Makes it current. Every uniform must be given, so that no tag's value can stay behind for another. Says whether any
   * but `uViewport` differs from the last time.
   */
  use(values: Uniforms): boolean {
    let differs = false;
    gpu.draws++;
    const { program, uniforms } = this.handle;
    if (gpu.program !== program) gpu.gl!.useProgram((gpu.program = program));
    for (let i = 0; i < uniforms!.length; i++) {
      const uniform = uniforms![i];
      const given = values[uniform.name];
      if (given === undefined) throw new Error(`the uniform ${uniform.name} has no value`);
      const value: unknown = (given as Followed<UniformValue>).current ?? given;
      if ((value as Sampled).sample) {
        const texture = (value as Sampled).sample();
        // A texture unit belongs to no program, so it is always bound again.
        uniform.set(texture);
        differs ||= texture !== uniform.last || ((value as Sampled).pixels?.live ?? !(value as Sampled).pixels);
        uniform.last = texture;
      } else if (!isSame(value as UniformValue, uniform.last)) {
        uniform.set(value instanceof Float32Array && value.length === 1 ? value[0] : value);
        differs ||= uniform.name !== 'uViewport';
        if (!(value instanceof Float32Array)) uniform.last = value;
        else if (uniform.last instanceof Float32Array && uniform.last.length === value.length) uniform.last.set(value);
        else uniform.last = value.slice();
      }
    }
    return differs;
  }
}
