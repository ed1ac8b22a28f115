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
}

export type Uniforms = Record<string, UniformValue | Followed<UniformValue> | Sampled>;

interface Uniform {
  name: string;
  set(value: unknown): void;
  /** The value that the program holds. */
  last?: unknown;
}

interface Linked {
  program: WebGLProgram;
  shaders: WebGLShader[];
  /** The page time at which the compiler was last found at work. */
  busyAt?: number;
  /** Present once the link is known to have succeeded. */
  uniforms?: Uniform[];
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

/** Sets a uniform, unless it has that value already. */
function send(uniform: Uniform, value: UniformValue): void {
  if (isSame(value, uniform.last)) return;
  uniform.set(value instanceof Float32Array && value.length === 1 ? value[0] : value);
  if (!(value instanceof Float32Array)) uniform.last = value;
  else if (uniform.last instanceof Float32Array && uniform.last.length === value.length) uniform.last.set(value);
  else uniform.last = value.slice();
}

function useProgram(gl: Gl, program: WebGLProgram | null): void {
  if (gpu.program === program) return;
  gpu.program = program;
  gl.useProgram(program);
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
    if (gpu.program === program) useProgram(gl, null);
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

  /** Makes it current. Every uniform must be given, so that no tag's value can stay behind for another. */
  use(values: Uniforms): void {
    const { program, uniforms } = this.handle;
    useProgram(gpu.gl!, program);
    for (const uniform of uniforms!) {
      const given = values[uniform.name];
      if (given === undefined) throw new Error(`the uniform ${uniform.name} has no value`);
      const value: unknown = (given as Followed<UniformValue>).current ?? given;
      // A texture unit belongs to no program, so it is always bound again.
      if ((value as Sampled).sample) uniform.set((value as Sampled).sample());
      else send(uniform, value as UniformValue);
    }
  }
}
