import { lettersOf } from '../../core/letters.ts';

const KANJI = '[\\p{sc=Han}ヶ]';
const KATAKANA = '[ァ-ヴ]';
/** Hiragana that begin a name which goes on in katakana, as in おナミ and そげキング. */
const NAME_START = `(?:お|そげ|うる)${KATAKANA}`;
/** Kanji that end a word which began in katakana, as in ワノ国 and ルフィ太郎. */
const WORD_END = '(?:王?国|[聖族島村八吉]|[太十寿五]郎|九世)';
/** Loanwords of titles, which stand in one run of katakana with the word after them, as in ゴーストプリンセスペローナ. */
const LOANWORDS =
  'ホールケーキ|アイランド|オフィサー|フロンティア|エージェント|ゴースト|プリンセス|ハッピー|ホリデー|ロイヤル|ゴールデン|' +
  'ハザード|スネイクマン|バウンドマン|スラッシャー|デービーバック|カマイタチ|ドンキホーテ|ブラック';

/** Japanese has no spaces. Its words part after a mark or a particle, and where the script changes. */
const BETWEEN_WORDS = new RegExp(
  [
    '(?<=[\\s／】&＆])(?=\\S)',
    '(?<=・)(?![A-ZＡ-Ｚ十]・)',
    `(?=[【「(]|${NAME_START})`,
    `(?<=${LOANWORDS})(?=${KATAKANA}[ァ-ヴー]|Mr)`,
    `(?<=[ァ-ヴー]の|[ぁ-ん]{4}|[^\\s]{3}")(?=${KATAKANA}[ァ-ヴー])`,
    `(?<=[のをな])(?=${KANJI}{2})`,
    `(?<=[^\\s／]${KANJI}|${KANJI}[ぁ-ん]{1,3}|[\\d"A-Z]{2}|[ァ-ヴー]${WORD_END})(?=${KATAKANA}[ァ-ヴー])(?<!お|そげ|うる)`,
    `(?<=[ァ-ヴー]{2})(?=${KANJI}{2})(?!${WORD_END})`,
    `(?<=[ァ-ヴー]${WORD_END})(?=${KANJI}{2})`,
  ].join('|'),
  'u',
);
/** No word has this many letters, and a run that has must break somewhere. */
const LONGEST_WORD = 22;

function piecesOf(word: string): string[] {
  const letters = word.trimEnd().length > LONGEST_WORD ? lettersOf(word) : [word];
  return letters.flatMap((_, at) => (at % LONGEST_WORD === 0 ? letters.slice(at, at + LONGEST_WORD).join('') : []));
}

/** A name's words, each with the space or mark that follows it. A line may break only between them. */
export const wordsIn = (text: string): string[] => text.split(BETWEEN_WORDS).filter(Boolean).flatMap(piecesOf);
