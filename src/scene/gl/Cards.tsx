import { useFrame, type RenderCallback } from '@react-three/fiber';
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
    -1,
  );
  useFrame(
    guarded((state) => {
      director.endFrame(state);
      if (director.framesDrawn === 1) onFirstFrame();
    }),
    1,
  );

  return (
    <>
      {director.poses.map((pose, order) => (
        <CardRig key={order} director={director} pose={pose} order={order} />
      ))}
    </>
  );
}
