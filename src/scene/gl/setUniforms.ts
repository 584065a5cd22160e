import { Vector3 } from 'three';
import { COLORS } from '../../core/roster/character.ts';
import type { Pose } from '../motion/pose.ts';
import { ELEMENTS, GOLD, type ElementColors } from '../palette.ts';
import type { Director } from './director.ts';
import type { Uniforms } from './materials.ts';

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
  // Textures count from the bottom.
  uniforms.uArt.value.set(layout.art[0], 1 - layout.art[3], layout.art[2], 1 - layout.art[1]);
  uniforms.uRadius.value = layout.radius;
  uniforms.uFrame.value = layout.frame;
  uniforms.uPixel.value = director.pixelSize;
  uniforms.uMark.value = director.pinMark;
  uniforms.uFace.value = director.faces.use(pose.face, pose.isDecoy);
  uniforms.uLight.value = tint.light;
  uniforms.uMain.value = tint.main;
  uniforms.uKind.value = kind;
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
