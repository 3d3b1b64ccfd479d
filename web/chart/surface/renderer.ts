/**
 * Draws surfaces with WebGL. A browser allows only a few contexts, so all figures share one, and
 * each copies the picture to a plain canvas of its own.
 */
import {
  type BufferInfo,
  createBufferInfoFromArrays,
  createProgramInfo,
  drawBufferInfo,
  type ProgramInfo,
  setBuffersAndAttributes,
  setUniforms,
} from 'twgl.js';
import type { Look } from '../paint.ts';
import type { Camera } from './camera.ts';
import { fragmentShader, vertexShader } from './shaders.ts';
import { rgb } from './shades.ts';
import type { Mesh, Surface } from './spec.ts';

/** So many meshes stay on the graphics card: those of the figure in hand, and a few more. */
const MOST_MESHES = 4;
const AROUND = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

class Renderer {
  readonly #buffers = new Map<Mesh, BufferInfo>();
  /** Four samples to a pixel, of colour and of depth, give smooth edges. */
  readonly #samples: {
    frame: WebGLFramebuffer;
    colour: WebGLRenderbuffer;
    depth: WebGLRenderbuffer;
  };

  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly program: ProgramInfo,
  ) {
    const [colour, depth] = [gl.createRenderbuffer(), gl.createRenderbuffer()];
    this.#samples = { frame: gl.createFramebuffer(), colour, depth };
    this.#resize(1, 1);
  }

  #resize(width: number, height: number): void {
    const { gl } = this;
    const { frame, colour, depth } = this.#samples;
    Object.assign(gl.canvas, { width, height });
    gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
    for (const [buffer, format, attachment] of [
      [colour, gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [depth, gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
    ] as const) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, 4, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
  }

  /** The triangles' indices come first, and then the outlines'. */
  #buffersOf(mesh: Mesh): BufferInfo {
    const { points, slopes, triangles, outlines } = mesh;
    let buffers = this.#buffers.get(mesh);
    if (!buffers) {
      const indices = new Uint32Array(triangles.length + outlines.length);
      indices.set(triangles);
      indices.set(outlines, triangles.length);
      buffers = createBufferInfoFromArrays(this.gl, {
        point: { numComponents: 3, data: points },
        slope: { numComponents: 2, data: slopes.length ? slopes : points },
        indices,
      });
    }
    this.#buffers.delete(mesh);
    this.#buffers.set(mesh, buffers);
    for (const [old, { attribs = {}, indices }] of [...this.#buffers].slice(0, -MOST_MESHES)) {
      this.#buffers.delete(old);
      for (const buffer of [indices, ...Object.values(attribs).map((it) => it.buffer)]) {
        this.gl.deleteBuffer(buffer ?? null);
      }
    }
    return buffers;
  }

  #drawSurface(
    { mesh, ink, net, outlines }: Surface,
    camera: Camera,
    look: Look,
    ratio: number,
  ): void {
    const { gl, program } = this;
    const buffers = this.#buffersOf(mesh);
    const colour = rgb(look.colour(ink));
    // Lines are brought a little nearer, so that they lie on a surface that matches them.
    const lines = (shade: number, alpha: number, shift: number[]) => {
      setUniforms(program, { lit: false, ink: colour.map((part) => part * shade), alpha, shift });
      drawBufferInfo(gl, buffers, gl.LINES, mesh.outlines.length, 4 * mesh.triangles.length);
    };
    setBuffersAndAttributes(gl, program, buffers);
    gl.depthMask(!net);
    if (net) {
      // WebGL's lines are one pixel wide, so a wider one is drawn from several places.
      const aside = (1.2 * look.scale - 1 / ratio) / 2 / camera.unit;
      for (const [across, up] of aside * camera.unit * ratio > 0.25 ? AROUND : [[0, 0] as const]) {
        lines(0.85, 1, [across * aside, up * aside, 0.02]);
      }
      gl.depthFunc(gl.GREATER);
      lines(0.85, 0.12 * ratio, [0, 0, 0.02]);
      gl.depthFunc(gl.LEQUAL);
      return;
    }
    gl.disable(gl.BLEND);
    setUniforms(program, {
      lit: true,
      ink: colour,
      alpha: 1,
      shift: [0, 0, 0],
      curved: mesh.slopes.length > 0,
    });
    drawBufferInfo(gl, buffers, gl.TRIANGLES, mesh.triangles.length);
    gl.enable(gl.BLEND);
    if (outlines) {
      lines(0.3, Math.min(1, outlines * Math.sqrt(ratio)), [0, 0, 0.008]);
    }
  }

  /** The picture stays on the canvas that is returned until the next call. */
  draw(
    surfaces: readonly Surface[],
    camera: Camera,
    look: Look,
    ratio: number,
    smooth: boolean,
  ): CanvasImageSource {
    const { gl, program } = this;
    const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
    if (gl.canvas.width !== width || gl.canvas.height !== height) {
      this.#resize(width, height);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, smooth ? this.#samples.frame : null);
    gl.viewport(0, 0, width, height);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    setUniforms(program, { rotation: camera.rotation, projection: camera.projection });
    for (const surface of surfaces.filter(({ mesh }) => mesh.triangles.length)) {
      this.#drawSurface(surface, camera, look, ratio);
    }
    if (smooth) {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    }
    return gl.canvas;
  }
}

function start(): Renderer | null {
  const gl = document.createElement('canvas').getContext('webgl2', { antialias: false });
  const program = gl && createProgramInfo(gl, [vertexShader, fragmentShader], () => {});
  if (!gl || !program) {
    return null;
  }
  gl.useProgram(program.program);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LEQUAL);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return new Renderer(gl, program);
}

let shared: Renderer | null | undefined;

/** Null without WebGL 2. A context that the browser has taken back is replaced. */
export function renderer(): Renderer | null {
  if (shared === undefined || shared?.gl.isContextLost()) {
    shared = start();
  }
  return shared;
}
