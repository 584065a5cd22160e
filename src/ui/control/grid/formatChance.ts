/** Two significant digits, so that a rare character never reads as 0%. */
export const formatChance = (chance: number): string =>
  `${Number((chance * 100).toPrecision(2)).toLocaleString('en', { maximumFractionDigits: 8 })}%`;
