// The least that this stack can draw: two turning planes of the cards' size, with no texture and no multisampling.
import { createRoot, extend, useFrame } from '@react-three/fiber';
import { useRef, type ReactElement } from 'react';
import { DoubleSide, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';

extend({ Mesh, MeshBasicMaterial, PlaneGeometry });

function Plane({ x }: { x: number }): ReactElement {
  const mesh = useRef<Mesh>(null);
  useFrame((_state, seconds) => mesh.current?.rotateY(seconds * 4));
  return (
    <mesh ref={mesh} position-x={x}>
      <planeGeometry args={[3.4, 5]} />
      <meshBasicMaterial color="gold" side={DoubleSide} />
    </mesh>
  );
}

const canvas = document.querySelector('canvas');
if (!canvas) throw new Error('The page has no canvas.');
const size = { width: innerWidth, height: innerHeight, top: 0, left: 0 };
(await createRoot(canvas).configure({ gl: { antialias: false }, size })).render(
  [-2, 2].map((x) => <Plane key={x} x={x} />),
);
