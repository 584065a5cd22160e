import { useFrame } from '@react-three/fiber';
import { useState, type ReactElement } from 'react';
import { Decal } from './decal.ts';
import type { Director } from './director.ts';
import { quad } from './geometries.ts';
import { FIXED, ORDER } from './rigging.ts';

export function HeadlineRig({ director, index }: { director: Director; index: number }): ReactElement {
  const [decal] = useState(() => new Decal(director.uniforms, 'fading'));

  useFrame(() => {
    const headline = director.frame.headlines[index];
    if (!headline) return decal.hide();
    const { texture, area } = director.textures.headlineOf(headline);
    decal.show({ texture, area: { ...area, x: area.x + headline.slide } }, { opacity: headline.opacity });
  });

  return (
    <group renderOrder={ORDER.headline}>
      <mesh geometry={quad} material={decal.material} {...FIXED} />
    </group>
  );
}
