import { DoubleSide, ShaderMaterial, Vector3, type IUniform } from 'three';
import { channelsOf } from '../look.ts';
import common from './common.glsl?raw';
import decal from './decal.glsl?raw';
import edge from './edge.glsl?raw';
import face from './face.glsl?raw';
import frame from './frame.glsl?raw';
import ground from './ground.glsl?raw';
import halo from './halo.glsl?raw';
import strokes from './strokes.glsl?raw';

const SOURCES = { decal, fading: `#define FADES\n${decal}`, edge, face, frame, ground, halo, strokes };
export type Shader = keyof typeof SOURCES;

export const uniform = <T>(value: T): IUniform<T> => ({ value });

const vectors = new Map<string, Vector3>();

/** Colors go to the shaders as they are written. Nothing is converted or tone-mapped, so artwork keeps its own. */
export function vectorOf(hex: string): Vector3 {
  const vector = vectors.get(hex) ?? new Vector3().fromArray(channelsOf(hex)).divideScalar(255);
  vectors.set(hex, vector);
  return vector;
}

/** A shader's file holds both its stages, parted by `#ifdef VERTEX`. The material is unseen until it is given something to show. */
export function createMaterial(shader: Shader, uniforms: Record<string, IUniform>): ShaderMaterial {
  const source = `${common}\n${SOURCES[shader]}`;
  return new ShaderMaterial({
    vertexShader: `#define VERTEX\n${source}`,
    fragmentShader: source,
    uniforms,
    visible: false,
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
