import { DoubleSide, ShaderMaterial, Vector2, Vector3, Vector4, type IUniform, type Texture } from 'three';
import blur from './blur.glsl?raw';
import burst from './burst.glsl?raw';
import card from './card.glsl?raw';
import common from './common.glsl?raw';
import edge from './edge.glsl?raw';
import glow from './glow.glsl?raw';
import pin from './pin.glsl?raw';
import shadow from './shadow.glsl?raw';
import shock from './shock.glsl?raw';

const withFoil = (foil: number): string => `#define FOIL ${foil}\n${card}`;

/** From the lowest to the topmost. */
const SOURCES = {
  shadow,
  blur,
  shock,
  burst,
  glow,
  edge,
  plain: withFoil(0),
  shiny: withFoil(1),
  prismatic: withFoil(2),
  pin,
};
export type Layer = keyof typeof SOURCES;
export const LAYERS = Object.keys(SOURCES) as Layer[];

type Scalar =
  | 'uRadius'
  | 'uFrame'
  | 'uPixel'
  | 'uOpacity'
  | 'uTurn'
  | 'uLanded'
  | 'uDim'
  | 'uGlow'
  | 'uBlur'
  | 'uCharge'
  | 'uPin'
  | 'uLift'
  | 'uKind';

export type Uniforms = Record<Scalar, IUniform<number>> &
  Record<'uStage' | 'uHalf', IUniform<Vector2>> &
  Record<'uLight' | 'uMain', IUniform<Vector3>> &
  Record<'uFace' | 'uMark', IUniform<Texture | null>> & { uArt: IUniform<Vector4> };

/** One set serves all the layers of one card. */
export function createUniforms(): Uniforms {
  const zero = (): IUniform<number> => ({ value: 0 });
  return {
    uStage: { value: new Vector2(1, 1) },
    uHalf: { value: new Vector2(1, 1) },
    uArt: { value: new Vector4() },
    uLight: { value: new Vector3() },
    uMain: { value: new Vector3() },
    uFace: { value: null },
    uMark: { value: null },
    uRadius: zero(),
    uFrame: zero(),
    uPixel: zero(),
    uOpacity: zero(),
    uTurn: zero(),
    uLanded: zero(),

    uDim: zero(),
    uGlow: zero(),
    uBlur: zero(),
    uCharge: zero(),
    uPin: zero(),
    uLift: zero(),
    uKind: zero(),
  };
}

/** A layer's file holds both its stages, parted by `#ifdef VERTEX`. */
export function createMaterial(layer: Layer, uniforms: Uniforms): ShaderMaterial {
  const source = `${common}\n${SOURCES[layer]}`;
  return new ShaderMaterial({
    vertexShader: `#define VERTEX\n${source}`,
    fragmentShader: source,
    uniforms,
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
