import { useFrame, type RenderCallback } from '@react-three/fiber';
import { useRef, type ComponentType, type ReactElement } from 'react';
import type { Group } from 'three';
import { MOST } from '../motion/frame.ts';
import type { Director } from './director.ts';
import { FlatRig } from './FlatRig.tsx';
import { HeadlineRig } from './HeadlineRig.tsx';
import { LitRig } from './LitRig.tsx';
import { Strokes } from './Strokes.tsx';

interface CardsProps {
  director: Director;
  onFirstFrame(): void;
  onError(error: unknown): void;
}

/** Each frame has four parts, in the order of their priorities: the poses, the camera, the rigs, the drawing. */
export function Cards({ director, onFirstFrame, onError }: CardsProps): ReactElement {
  const camera = useRef<Group>(null);
  const guarded =
    (work: RenderCallback): RenderCallback =>
    (state, seconds) => {
      try {
        work(state, seconds);
      } catch (error) {
        onError(error);
      }
    };
  useFrame(
    guarded((state) => director.beginFrame(state)),
    -2,
  );
  useFrame(({ scene }) => {
    const { x, y, zoom, roll } = director.frame.camera;
    camera.current?.position.set(x, y, 0);
    camera.current?.rotation.set(0, 0, roll);
    camera.current?.scale.setScalar(zoom);
    // Most rigs are idle, so each that shows something places itself, and the scene is not gone through.
    camera.current?.updateWorldMatrix(false, false);
    scene.matrixWorldAutoUpdate = false;
  }, -1);
  useFrame(
    guarded((state) => {
      director.endFrame(state);
      if (director.framesDrawn === 1) onFirstFrame();
    }),
    1,
  );
  const rigs = (Rig: ComponentType<{ director: Director; index: number }>, length: number): ReactElement[] =>
    Array.from({ length }, (_, index) => <Rig key={index} director={director} index={index} />);

  return (
    <>
      <group ref={camera}>
        {rigs(FlatRig, MOST.flat)}
        {rigs(LitRig, MOST.lit)}
        <Strokes director={director} layer="behind" />
        <Strokes director={director} layer="before" />
      </group>
      {rigs(HeadlineRig, MOST.headline)}
    </>
  );
}
