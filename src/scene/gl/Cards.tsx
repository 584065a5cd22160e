import { useFrame } from '@react-three/fiber';
import type { ReactElement } from 'react';
import { CardRig } from './CardRig.tsx';
import type { Director } from './director.ts';

interface CardsProps {
  director: Director;
  onFirstFrame(): void;
  onError(error: unknown): void;
}

/** Each frame has three parts, in the order of their priorities: the poses, the rigs, the drawing. */
export function Cards({ director, onFirstFrame, onError }: CardsProps): ReactElement {
  useFrame((state) => director.beginFrame(state), -1);
  useFrame((state) => {
    try {
      director.endFrame(state);
      if (director.framesDrawn === 1) onFirstFrame();
    } catch (error) {
      onError(error);
    }
  }, 1);

  return (
    <>
      {director.poses.map((pose, order) => (
        <CardRig key={order} director={director} pose={pose} order={order} />
      ))}
    </>
  );
}
