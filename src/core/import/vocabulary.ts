import { bare, fold } from '../roster/fold.ts';
import { TRAIT_WORDS, TRAITS, type Trait } from '../roster/traitWords.ts';
import { lookup } from './lookup.ts';
import { isAboutTraining, stanceIn } from './marks.ts';

export const readColor = lookup(TRAIT_WORDS.color);
export const readClass = lookup(TRAIT_WORDS.class);
export const readRarityWord = lookup(TRAIT_WORDS.rarity);

/** A count of stars, however it is written: 4, 4★, ★4, 4 stars or ★★★★. */
export function readStars(text: string): number | undefined {
  const plain = fold(text).replace(/\s|☆|\ufe0f/g, '');
  const count = /^[★⭐*]+$/.test(plain) ? plain.length : Number(/^[★⭐*星]?(\d)([★⭐*]|-?stars?)?$/.exec(plain)?.[1]);
  return count > 0 ? count : undefined;
}

const READERS = { color: readColor, class: readClass, rarity: readRarityWord };
export const traitIn = (text: string): Trait | undefined => TRAITS.find((trait) => READERS[trait](text));

/** The words of a cell that has nothing but traits. Of "Red/Blue Attacker", Red is the color that it starts with. */
export function traitsIn(cell: string): Partial<Record<Trait, string>> | undefined {
  const words = traitIn(cell) ? [cell] : cell.split(/[\s/,;()|→>・-]+/).filter(Boolean);
  const traits = words.map((word) => [traitIn(word), word] as const);
  return traits.length > 0 && traits.every(([trait]) => trait) ? Object.fromEntries(traits.reverse()) : undefined;
}

/** What a column can hold. `traits` has colors, classes and rarities mixed. */
export const FIELDS = [
  'name',
  'title',
  'color',
  'class',
  'rarity',
  'traits',
  'owned',
  'missing',
  'weight',
  'image',
  'person',
  'tags',
  'id',
] as const;
export type Field = (typeof FIELDS)[number];

export const isMarks = (field: Field | null | undefined): field is 'owned' | 'missing' =>
  field === 'owned' || field === 'missing';

/** Headings that say what their column holds, the most telling first. */
const HEADINGS: Partial<Record<Field, string>> = {
  name:
    'name fullname charactername unitname nameen enname englishname nameenglish displayname charname character ' +
    'characters unit units names nombre personaje personajes unidad unidades nome personagem personagens unidade 名前 キャラ名 キャラ キャラクター キャラクター名 nameja الاسم الشخصية text label',
  title: 'title epithet título 二つ名',
  color: 'color colour colors colours cor 属性 色 اللون',
  class: 'class classes clase classe スタイル クラス الفئة',
  rarity: 'rarity rareza raridade レアリティ レア度 الندرة',
  weight: 'weight peso 重み 出やすさ الوزن',
  image: 'image imageurl imagen imagem 画像 الصورة',
  person: 'person',
  tags: 'tags',
  id: 'id',
};

const wordsOf = (list: string): Set<string> => new Set(list.split(' ').map(bare));

/** Headings that may mean anything. They show that a line is a header, and the column's cells say the rest. */
const VAGUE_HEADINGS = wordsOf(
  'element attribute attr role style type タイプ stars rank tier level lv lvl path picture art url notes',
);

const STATUS_HEADINGS = wordsOf('status state estado situação 状態 状況 الحالة');
export const isStatusHeading = (heading: string): boolean => STATUS_HEADINGS.has(bare(heading));

/** Beside the words for owning. Wheel of Names says `enabled`. */
const OWNED_HEADINGS = wordsOf('enabled inbox mine copies qty quantity copias cantidad quantidade');
export const isOwnedHeading = (heading: string): boolean =>
  stanceIn(heading) === 'owned' || OWNED_HEADINGS.has(bare(heading));

/** Ticks under such a heading answer another question than whether a unit is owned. */
export const isOtherQuestion = (heading: string): boolean =>
  isAboutTraining(heading) ||
  /fav|\bmax|\blv|feature|limit|\bban|\bmeta|\bnew\b|support|soporte|suporte|\bmain|\bused|played|chang|free|お気に入り|限定|サポート|مفضل/.test(
    fold(heading),
  );

/** Lists that stand side by side repeat their headings, perhaps with a number. */
function headingKeysOf(cells: readonly string[]): string[] {
  const keys = cells.map(bare);
  const stems = keys.map((key) => key.replace(/\d+$/, ''));
  return stems.map((stem, place) => (stems.indexOf(stem) === stems.lastIndexOf(stem) ? (keys[place] ?? '') : stem));
}

const HEADING_KEYS = FIELDS.map((field) => [field, [...wordsOf(HEADINGS[field] ?? '')].filter(Boolean)] as const);

const NAME_HEADINGS = wordsOf(HEADINGS.name ?? '');
export const isNameHeading = (text: string): boolean => NAME_HEADINGS.has(bare(text));

/** Which cells of a line are the heading of a field. */
export function fieldsIn(cells: readonly string[]): Map<number, Field> {
  const headings = headingKeysOf(cells);
  const fields = new Map<number, Field>();
  for (const [field, keys] of HEADING_KEYS) {
    const found = keys.find((key) => headings.includes(key));
    for (const [place, heading] of headings.entries()) if (heading === found) fields.set(place, field);
  }
  return fields;
}

/** How many different headings of columns a line has, beside words for owning, which may as well be values. */
export const headingCountOf = (cells: readonly string[]): number =>
  new Set([
    ...fieldsIn(cells).values(),
    ...cells.map(bare).filter((cell) => VAGUE_HEADINGS.has(cell) || STATUS_HEADINGS.has(cell)),
  ]).size;
