import { Vector3 } from 'three';
import { COLORS, type Rarity } from '../../core/roster/character.ts';
import type { Pose } from '../motion/pose.ts';
import { ELEMENTS, GOLD, type ElementColors } from '../palette.ts';
import type { Director } from './director.ts';
import type { Uniforms } from './materials.ts';

const FOILS: Record<Rarity, number> = { EX: 2, BF: 1, 4: 0, 3: 0, 2: 0 };

/** Colors go to the shaders as they are written. Nothing is converted or tone-mapped, so artwork keeps its own. */
const channelsOf = (hex: string): Vector3 =>
  new Vector3().fromArray([1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255));
const tintOf = ({ light, main }: ElementColors): { light: Vector3; main: Vector3 } => ({
  light: channelsOf(light),
  main: channelsOf(main),
});
const ELEMENT_TINTS = COLORS.map((color) => tintOf(ELEMENTS[color]));
const BACK_TINT = tintOf(GOLD);

export function setUniforms(uniforms: Uniforms, pose: Pose, turn: number, director: Director): void {
  const { layout } = director;
  const kind = pose.face ? COLORS.indexOf(pose.face.color) : -1;
  const tint = ELEMENT_TINTS[kind] ?? BACK_TINT;
  uniforms.uStage.value.set(layout.stageWidth / 2, layout.stageHeight / 2);
  uniforms.uHalf.value.set(layout.width / 2, layout.height / 2);
  uniforms.uArt.value.fromArray(layout.art);
  uniforms.uRadius.value = layout.radius;
  uniforms.uFrame.value = layout.frame;
  uniforms.uPixel.value = director.pixelSize;
  uniforms.uMark.value = director.pinMark;
  uniforms.uFace.value = director.faces.use(pose.face, pose.isDecoy);
  uniforms.uLight.value = tint.light;
  uniforms.uMain.value = tint.main;
  uniforms.uKind.value = kind;
  uniforms.uFoil.value = pose.face ? FOILS[pose.face.rarity] : 0;
  uniforms.uOpacity.value = pose.opacity;
  uniforms.uTurn.value = turn;
  uniforms.uLanded.value = pose.landedMs / 1000;
  uniforms.uDim.value = pose.dim;
  uniforms.uGlow.value = pose.glow;
  uniforms.uBlur.value = pose.blur;
  uniforms.uCharge.value = pose.charge;
  uniforms.uPin.value = pose.pin;
  uniforms.uLift.value = pose.y;
}
