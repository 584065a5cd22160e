import { bundledUnits } from '../../src/core/roster/game/bundledGame.ts';
import { emblemSvg } from '../../src/scene/emblems/emblemSvg.ts';
import { ELEMENTS, GOLD } from '../../src/scene/palette.ts';
import { bundledEmblemOf, iconPath } from './emblems.ts';

const NIGHT =
  '<radialGradient id="night" r="0.75"><stop stop-color="#24478f"/><stop offset="1" stop-color="#070f26"/></radialGradient>';

/** The wheel stays inside the middle that phones keep when they mask an icon. */
export const appIconSvg = (sizePx: number): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${sizePx}" height="${sizePx}" viewBox="0 0 512 512">${NIGHT}
    <rect width="512" height="512" fill="url(#night)"/>
    <path transform="translate(64 64) scale(0.75)" fill="${GOLD.main}" d="${iconPath('ship-wheel')}"/>
  </svg>`;

/** The wheel alone, for the pages to tint. */
export const wheelSvg = (): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512"><path d="${iconPath('ship-wheel')}"/></svg>`;

/** The picture of a link preview: a fanned hand, one card of each element. */
export function previewSvg(): string {
  const hand = Object.entries(ELEMENTS).flatMap(([color, colors], place) => {
    const unit = bundledUnits.find((candidate) => candidate.color === color && candidate.rarity === 'EX');
    const art = unit && Buffer.from(emblemSvg(bundledEmblemOf(unit))).toString('base64');
    return `<g transform="translate(600 1500) rotate(${(place - 2) * 10.4}) translate(-130 -1400)">
      <rect width="260" height="370" rx="16" fill="${colors.main}"/><rect x="9" y="9" width="242" height="352" rx="9" fill="#f8eac6"/>
      <image x="22" y="58" width="216" height="216" href="data:image/svg+xml;base64,${art}"/>
      <path d="M50 34H210M70 304H190M44 330H216" stroke="#24150a" stroke-width="14" stroke-linecap="round"/>
    </g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">${NIGHT}<rect width="1200" height="630" fill="url(#night)"/>${hand.join('')}</svg>`;
}
