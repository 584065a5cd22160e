import { Vector2, Vector4, type IUniform, type ShaderMaterial, type Texture } from 'three';
import type { Area } from '../layout.ts';
import { mix } from '../motion/easing.ts';
import { createMaterial, uniform } from './materials.ts';

/** The tint of a card that has no light on it. */
const NIGHT = [0.03, 0.05, 0.13] as const;

/** A texture, and where it lies. */
export interface Sticker {
  texture: Texture;
  area: Area;
}

interface Showing {
  opacity: number;
  light?: number;
  /** How far it stands before its card. */
  raise?: number;
  /** For a texture of several rows: which one shows, from the top, and how many there are. */
  row?: readonly [index: number, count: number];
}

/** A quad that shows a painted canvas. */
export class Decal {
  readonly material: ShaderMaterial;
  private readonly own = {
    uMap: uniform<Texture | null>(null),
    uArea: uniform(new Vector4()),
    uTint: uniform(new Vector4()),
    uRows: uniform(new Vector2()),
    uRaise: uniform(0),
  };

  constructor(shared: Record<string, IUniform>, shader: 'decal' | 'fading' = 'decal') {
    this.material = createMaterial(shader, { ...shared, ...this.own });
  }

  show({ texture, area }: Sticker, { opacity, light = 1, raise = 0, row: [index, count] = [0, 1] }: Showing): void {
    const { uMap, uArea, uTint, uRows, uRaise } = this.own;
    this.material.visible = opacity > 0;
    uMap.value = texture;
    uArea.value.set(area.x, area.y, area.width, area.height);
    uTint.value
      .set(mix(NIGHT[0], 1, light), mix(NIGHT[1], 1, light), mix(NIGHT[2], 1, light), 1)
      .multiplyScalar(opacity);
    uRows.value.set(1 - (index + 1) / count, 1 / count);
    uRaise.value = raise;
  }

  hide(): void {
    this.material.visible = false;
    this.own.uMap.value = null;
  }
}
