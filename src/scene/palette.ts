import { hasTraits, type Card, type Color } from '../core/roster/character.ts';

export interface ElementColors {
  light: string;
  main: string;
  deep: string;
}

/** The five elements' colors, shared by the cards, the page and the emblem art. */
export const ELEMENTS: Record<Color, ElementColors> = {
  Red: { light: '#ff9a6b', main: '#e5303c', deep: '#5c0a18' },
  Blue: { light: '#7fd6ff', main: '#2479f0', deep: '#0a2264' },
  Green: { light: '#8cf0a0', main: '#1fa656', deep: '#06391f' },
  Dark: { light: '#c9a0ff', main: '#7a3be0', deep: '#1c0a40' },
  Light: { light: '#ffe48f', main: '#e3a320', deep: '#6b3f06' },
};

export const GOLD: ElementColors = { light: '#fff0a8', main: '#efb838', deep: '#8a5208' };

export const CRIMSON: ElementColors = { light: '#ff5c78', main: '#ff1640', deep: '#14020a' };

/** A frame from corner to corner, where it is painted. The shaders make the same metals move. tokens.css has them too. */
export const METALS = {
  BF: [GOLD.light, GOLD.main, GOLD.deep, GOLD.main, GOLD.light, GOLD.main],
  EX: ['#2a0616', '#ff1640', '#c4109c', '#3a14c8', '#0a7ab8', '#8a14d8', '#ff1640', '#2a0616'],
} as const;

/** tokens.css has the same. */
export const TEAM_COLORS = ['#1c6fe0', '#d62c40'] as const;

/** Of a card that has no color of its own: a crew is of every color. */
const ANY_COLOR: ElementColors = { light: '#d8e2f2', main: '#5f7396', deep: '#141c30' };

export const colorsOfCard = (card: Card): ElementColors => (hasTraits(card) ? ELEMENTS[card.color] : ANY_COLOR);
