// The words and signs by which people say that they own a unit, or do not, in the five languages.
import { LIMITS } from '../limits.ts';
import type { Finder } from '../roster/finder/finder.ts';
import { fold } from '../roster/fold.ts';
import { lookup } from './lookup.ts';

/** What a text says by itself, whatever stands above it. */
export type Stance = 'owned' | 'missing';

/** `yes` and `no` answer their column's heading. An `x` is a tick in some sheets and a cross in others. */
export type Mark = Stance | 'yes' | 'no' | 'cross' | 'x';

const TICKS = '✓✔✅☑☒🗸🟢🟩👍○〇◯◎●■⭕';
const CROSSES = '×✗✘✕✖❌❎🚫⛔🔴🟥🔒👎';
const BOXES = '☐□⬜';

/** `whole` words count only as such. Japanese has no spaces, and Arabic joins its pronouns on, so `joined` ones count anywhere. */
const anyOf = (whole: string, joined: string): RegExp =>
  new RegExp(`(?<![a-zء-ي])(?:${whole.replaceAll(' ', '|')})(?![a-zء-ي])|${joined.replaceAll(' ', '|')}`, 'g');

const HAVING = anyOf(
  'own(?:ed|s)? have has got(?:ten)? obtain(?:ed)? unlock(?:ed)? collect(?:ed)? acquired pulled summoned recruited ' +
    'tengo tiene tienes poseo (?:obten|consegu|adquir|obt|possu|pose)id[oa]s? desbloquead[oa]s? tenho tem possu[oi]',
  '所持 所有 入手 獲得 取得 持って 手持ち مملوك[ةه]? موجود[ةه]? أملك(?:ها?)? أمتلك(?:ها?)? لدي عندي',
);
const LACKING = anyOf(
  'missing lack(?:ing)? need(?:ed|s)? want(?:ed|s)? wish(?:list|es)? locked un(?:owned|obtained|collected) pending lf ' +
    'to\\s(?:get|pull) (?:looking|saving)\\sfor falta(?:n|m|ndo|ntes?)? quiero quero necesito preciso pendi?entes? ' +
    'por\\s(?:conseguir|obtener|obter) (?:bloquead|desead|desejad)[oa]s? deseos desejos',
  '欲しい ほしい 不足 مفقود[ةه]? ناقص(?:ة|ني)? أريد(?:ها?)? أحتاج',
);
const NOT = anyOf('not no dont doesnt didnt havent never sin nao sem لا ما مش ليس غير', '未 非 ない なし 無し ません');
const YET = anyOf('yet aun todavia ainda بعد', 'まだ');
const FILLERS = anyOf(
  'i im ive is it him her them do you still only already the my all unit units character characters list to in ' +
    'lo los la las me que eu os solo so unidades personajes personagens lista de',
  'キャラ 済み 済 いる る い 状況 リスト 一覧 الشخصيات',
);
/** What a player may have or need for a unit that they own, as in "Has medals" and "Need to level". */
const TRAINING = anyOf(
  'medal(?:s|las?|has?)? frag\\w* shards? upgrad\\w* level\\w* lvl? boost\\w* subir nivel',
  'メダル 強化 育成 レベル',
);

const plainOf = (text: string): string => fold(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).replaceAll("'", '');
const has = (text: string, words: RegExp): boolean => text.search(words) >= 0;

export const isAboutTraining = (text: string): boolean => has(plainOf(text), TRAINING);

/** What some words in a text say. One that speaks of both, as "Owned / Missing" does, says neither. */
export function stanceIn(text: string): Stance | undefined {
  const plain = plainOf(text);
  const [isHaving, isLacking] = [has(plain, HAVING), has(plain, LACKING)];
  if (!(isHaving || isLacking || has(plain, YET)) || has(plain, TRAINING)) return undefined;
  if (has(plain, NOT) && !isLacking) return 'missing';
  return isHaving === isLacking ? undefined : isHaving ? 'owned' : 'missing';
}

/** The same, for a text that says nothing else. */
export function stanceOf(text: string): Stance | undefined {
  const stance = stanceIn(text);
  const rest =
    stance && [HAVING, LACKING, NOT, YET, FILLERS].reduce((left, words) => left.replace(words, ''), plainOf(text));
  return /\p{L}/u.test(rest ?? '') ? undefined : stance;
}

const signsOf = (signs: string): string => Array.from(signs).join(' ');

const readPlainMark = lookup(
  {
    yes: `true yes y yep yeah ok o si sim oui ja verdadero verdadeiro vrai wahr max maxed あり 有 済 はい نعم ${signsOf(TICKS)}`,
    no: `false no n nope 0 - n/a none nao non nein falso faux falsch なし 無 未 まだ いいえ لا ${signsOf(BOXES)}`,
    cross: signsOf(CROSSES),
    x: 'x',
  },
  (text) => fold(text).replace(/\s|\ufe0f|(?<=\p{L})[.!]$/gu, ''),
);

export const readMark = (text: string): Mark | undefined => readPlainMark(text) ?? stanceOf(text);

/** The same for a cell that goes on with a remark, as in "no (saving)". */
export const readLeadingMark = (cell: string): Mark | undefined =>
  readMark(cell) ?? readMark(cell.split(/[(（,，、;:]|\s[-–—]\s/, 1)[0]?.trimEnd() ?? '');

/** A tick or a cross that stands alone, as it may above a list. */
export function stanceOfSign(text: string): Stance | undefined {
  const sign = text.replace(/[\s:：]|\ufe0f/g, '');
  if (Array.from(sign).length !== 1) return undefined;
  return TICKS.includes(sign) ? 'owned' : CROSSES.includes(sign) ? 'missing' : undefined;
}

/** A mark in the same cell or line as its name. */
export interface OwnMark {
  text: string;
  /** Undefined for words that may be about owning it, and may not. */
  mark: Mark | undefined;
  /** It stands before the name, and so may be meant for the names after that too. */
  isLeading: boolean;
}

/** Before a name, these are bullets or its color. */
const NO_MARK_AT_START = /[○◯●■□🔴🟢🟥🟩]/u;
const SIGN = `[${TICKS}${CROSSES}${BOXES}]`;
const LEADING_SIGN = new RegExp(`^[^\\p{L}]*?(${SIGN}|\\[[ xX]?\\])\\ufe0f?[\\s:：]*`, 'u');
const TRAILING_SIGN = new RegExp(`[\\s([（:：–—-]*(${SIGN}|\\[[ xX]?\\]|(?<=[\\s(])[xX])\\ufe0f?[)\\]）]?$`, 'u');
const TRAILING_WORDS = /\s*(?:[([（]([^()（）[\]]+)[)\]）]|(?:\s[-–—]+|[:：=,])\s*([^:：=,–—-]+))$/;
const DOUBTFUL = new RegExp(
  `(?<![a-z])(not|nope|false|except|without|excepto|exceto)(?![a-z])|[${CROSSES.slice(1, 8)}☐]`,
  'iu',
);

const markOfSign = (sign: string): Mark | undefined =>
  sign.startsWith('[') ? (/x/i.test(sign) ? 'yes' : 'no') : readMark(sign);

const MOST_OPENING_WORDS = 6;

/** The words that a sentence about units starts with: "I don't have", "me faltan" or, after "but", a bare "no". */
function openingOf(sentence: string): OwnMark | undefined {
  const words = sentence.split(' ').slice(0, -1);
  for (let count = Math.min(words.length, MOST_OPENING_WORDS); count > 0; count--) {
    const text = words.slice(0, count).join(' ');
    const mark = /^(not?|não)$/i.test(text) && !/^\d/.test(words[1] ?? '') ? 'missing' : stanceOf(text);
    if (mark && /\p{L}$/u.test(text)) return { text, mark, isLeading: true };
  }
  return undefined;
}

/** Takes a name apart from its mark: "FR Shanks ✗", "[ ] Nami", "~~Brook~~", "Zoro (don't have)". */
export function splitMark(text: string, finder: Finder): { name: string; own?: OwnMark } {
  // It will be refused as a name, and patterns that look at a text's end are slow on a long one.
  if (text.length > 2 * LIMITS.nameLength) return { name: text };
  if (/^[^\p{L}]*~~.+~~$/u.test(text))
    return { name: text.replaceAll('~~', ''), own: { text: '~~', mark: 'missing', isLeading: false } };
  const [start = '', first] = LEADING_SIGN.exec(text) ?? [];
  if (first && !NO_MARK_AT_START.test(first))
    return { name: text.slice(start.length), own: { text: first, mark: markOfSign(first), isLeading: true } };
  const [end = '', last] = TRAILING_SIGN.exec(text) ?? [];
  if (last && !/[🔴🟢🟥🟩]/u.test(last))
    return { name: text.slice(0, -end.length), own: { text: last, mark: markOfSign(last), isLeading: false } };
  const [aside = '', inBrackets, words = inBrackets ?? ''] = TRAILING_WORDS.exec(text) ?? [];
  const mark = words.trim().length > 1 && !/^max/i.test(words) ? readMark(words) : undefined;
  if (mark) return { name: text.slice(0, -aside.length), own: { text: words, mark, isLeading: false } };
  const stance = stanceIn(text);
  const opening = stance || /^n[oã]/i.test(text) ? openingOf(text) : undefined;
  if (opening) return { name: text.slice(opening.text.length), own: opening };
  const isDoubtful = DOUBTFUL.test(text) || (/\bno$/i.test(text) && !finder.whollyNamed(text)) || stance === 'missing';
  return { name: text, ...(isDoubtful && { own: { text, mark: undefined, isLeading: true } }) };
}
