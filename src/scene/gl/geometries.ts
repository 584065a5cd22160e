import { CylinderGeometry, InstancedBufferAttribute, InstancedBufferGeometry, PlaneGeometry } from 'three';

export const MAX_PARTICLES = 110;
const RING_SEGMENTS = 32;

export const quad = new PlaneGeometry(1, 1);

/** The shaders stretch it over a card's outline. The half-step turn keeps every vertex in one corner's quadrant. */
export const ring = new CylinderGeometry(1, 1, 1, RING_SEGMENTS, 1, true, Math.PI / RING_SEGMENTS);

const GOLDEN_RATIO = 0.618034;

/** A particle's direction, spread evenly however few are drawn, and three scattered numbers. Alike on every machine. */
const seeds = Float32Array.from({ length: MAX_PARTICLES * 4 }, (_, index) =>
  index % 4 === 0 ? ((index / 4) * GOLDEN_RATIO) % 1 : Math.abs(Math.sin(index * 12.9898) * 43_758.5453) % 1,
);

export function createParticles(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(quad.index);
  geometry.setAttribute('position', quad.getAttribute('position'));
  geometry.setAttribute('seed', new InstancedBufferAttribute(seeds, 4));
  return geometry;
}
