import { CylinderGeometry, InstancedBufferAttribute, InstancedBufferGeometry, PlaneGeometry } from 'three';

export const MAX_PARTICLES = 110;
const RING_SEGMENTS = 32;

export const quad = new PlaneGeometry(1, 1);

/** The shaders stretch it over a card's outline. The half-step turn keeps every vertex in one corner's quadrant. */
export const ring = new CylinderGeometry(1, 1, 1, RING_SEGMENTS, 1, true, Math.PI / RING_SEGMENTS);

/** Irrational strides spread the seeds evenly however few particles are drawn, and alike on every machine. */
const STRIDES = [0.618034, 0.414214, 0.732051, 0.236068 + 0.645751];
const seeds = Float32Array.from(
  { length: MAX_PARTICLES * 4 },
  (_, index) => ((Math.floor(index / 4) + 1) * (STRIDES[index % 4] ?? 0)) % 1,
);

export function createParticles(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(quad.index);
  geometry.setAttribute('position', quad.getAttribute('position'));
  geometry.setAttribute('seed', new InstancedBufferAttribute(seeds, 4));
  return geometry;
}
