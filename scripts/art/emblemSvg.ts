import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import type { ElementColors } from '../../src/scene/palette.ts';

const EMBLEM_PX = 640;
const icons: Record<string, { body: string } | undefined> = gameIcons.icons;

/** An icon's outline as SVG path data, in a square of 512. */
export function iconPath(name: string): string {
  const path = /\sd="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1];
  if (!path) throw new Error(`game-icons has no icon named “${name}”.`);
  return path;
}

/** An icon in cream on a sunburst. `variant` changes the rays, which tells versions of one person apart. */
export function emblemSvg(icon: string, { light, main, deep }: ElementColors, variant: number): string {
  const rayCount = 14 + (variant % 5) * 4;
  const spread = Math.tan(Math.PI / rayCount / 2) * 400;
  const rays = Array.from(
    { length: rayCount },
    (_, index) => `<path d="M0 0L${-spread} -400H${spread}Z" transform="rotate(${(360 * index) / rayCount})"/>`,
  );
  const sign = (attributes: string): string => `<path d="${iconPath(icon)}" ${attributes}/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${EMBLEM_PX}" height="${EMBLEM_PX}" viewBox="0 0 512 512">
    <radialGradient id="ground" r="0.74"><stop stop-color="${light}"/><stop offset="0.34" stop-color="${main}"/><stop offset="1" stop-color="${deep}"/></radialGradient>
    <radialGradient id="shade"><stop offset="0.45" stop-color="${deep}" stop-opacity="0.34"/><stop offset="1" stop-color="${deep}" stop-opacity="0"/></radialGradient>
    <linearGradient id="cream" x2="0" y2="1"><stop stop-color="#fffef8"/><stop offset="1" stop-color="#f6e3b8"/></linearGradient>
    <rect width="512" height="512" fill="url(#ground)"/>
    <g transform="translate(256 256)" fill="#fff" opacity="0.11">${rays.join('')}</g>
    <circle cx="256" cy="256" r="220" fill="url(#shade)"/>
    <g transform="translate(97 92) scale(0.62)" stroke-linejoin="round">
      ${sign(`transform="translate(5 16)" fill="${deep}" stroke="${deep}" stroke-width="16" opacity="0.5"`)}
      ${sign(`fill="${deep}" stroke="${deep}" stroke-width="14"`)}
      ${sign('fill="url(#cream)"')}
    </g>
  </svg>`;
}
