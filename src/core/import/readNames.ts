import type { Finder } from '../roster/finder/finder.ts';
import { withoutAsides } from '../roster/finder/words.ts';
import { isHeading, namesPerson, sectionOf } from './headings.ts';
import { readMark, splitMark, type OwnMark } from './marks.ts';
import { readTable, type Line, type Table } from './table.ts';
import { traitIn } from './vocabulary.ts';

const SET_OFF = /^(#+\s|[=~_─━—–-]{2,}.*[=~_─━—–-]{2,}$|[[【].*[\]】]$|[^:：]*[:：]$)/;
const EMOJI =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\d\ufe0f?\u20e3|\u200d|\ufe0f|<?a?:\w+:(\d+>)?/gu;
const MARKUP = /\*\*|__|~~|`/g;
const BULLETS = /^([\s*•·・●○◦▪■□►▸→>+–—-]|#?\d+ ?[.):、](?!\d)|\(\d+\)|#\d+|\d+ [-–—])+/;
/** A comma in brackets belongs to one name, and so does a full stop, unless a sentence follows. */
const COMMAS = /[,;、，；|،。](?![^()]*\))|(?<=\w{3})[.!]\s(?=(?:I|Me|No|N[aã]o|Still|Missing|Need|Want|But)\b)/;
const AND = /\s(?:and|or|&|\+|\/|y|e|ni|nem|و|but|pero|mas|plus)\s|と(?=[^ぁ-ゖ])/gi;
/** Every cut is tried, so a longer chain is left whole, and refused as too long a name. */
const MOST_JOINTS = 50;

const withoutOrnaments = (text: string): string =>
  text
    .replace(/(?<=\d)⭐/g, '★')
    .replace(EMOJI, ' ')
    .replace(MARKUP, '')
    .replace(BULLETS, '')
    .trim();

const addsToName = (part: string): boolean =>
  /^aka\b/i.test(part) || part.split(' ').every(traitIn) || readMark(part) !== undefined;

/** "Zoro and Sanji" is one unit, and "EX Zoro and FR Shanks" is two. */
function apartAtAnd(text: string, finder: Finder): string[] {
  const joints = [...text.matchAll(AND)];
  if (joints.length === 0 || joints.length > MOST_JOINTS) return [text];
  const isOne = (part: string): boolean => namesPerson(part, finder) && finder.find(part).unknown.length === 0;
  const whole = withoutOrnaments(text);
  if (isOne(whole)) return [text];
  // Many titles have a slash, so that parts names only where somebody would be left over.
  const isLeftOver = namesPerson(finder.find(whole).unknown.join(' '), finder);
  const cuts = joints
    .filter(([joint]) => isLeftOver || !joint.includes('/'))
    .map(({ index, 0: { length } }) => [text.slice(0, index), text.slice(index + length)] as const)
    .filter((parts) => parts.every((part) => finder.find(part).by !== 'title'));
  const [first, rest] = cuts.filter(([part]) => isOne(part)).at(-1) ?? cuts[0] ?? [text];
  return rest === undefined ? [text] : [first, ...apartAtAnd(rest, finder)];
}

function namesIn(text: string, finder: Finder): string[] {
  const names: string[] = [];
  for (const part of text.split(COMMAS).map((name) => name.trim())) {
    if (names.length > 0 && addsToName(part)) names.push(`${names.pop()}, ${part}`);
    else if (/\p{L}/u.test(withoutAsides(part)))
      names.push(...apartAtAnd(part.replace(/^(and|but|or|pero|mas) /i, ''), finder));
  }
  return names;
}

/** A line's names, and the label before them, as in "S: Zoro, Nami" or "Missing: Zoro". */
function labelled(text: string, finder: Finder): { label?: string; names: string[] } {
  if (finder.whollyNamed(text)) return { names: [text] };
  const [, label = '', rest = ''] = /^([^,]+?)(?:[:：]|\s[-–—]\s)(.+)$/.exec(text) ?? [];
  if (label && sectionOf(label, finder)) return { label, names: namesIn(rest, finder) };
  const isLabel = label && (isHeading(label) || (COMMAS.test(rest) && finder.find(label).by === 'title'));
  return { names: namesIn(isLabel && !traitIn(label) ? rest : text, finder) };
}

/** As Discord copies its ticks and crosses. */
const withSigns = (text: string): string =>
  text.replace(/:\w*check(_mark)?:/g, '✓').replace(/:(x|no_entry\w*|negative_squared_cross_mark):/g, '✗');

function linesOf({ line, cells: [typedLine = ''] }: Line, finder: Finder): Line[] {
  const text = withSigns(typedLine);
  if (finder.named(text)) return [{ line, cells: [text] }];
  const isSetOff = SET_OFF.test(text.replaceAll('**', '')) && !splitMark(text, finder).own?.mark;
  if (isSetOff || (!/[,:：]./.test(text) && sectionOf(text, finder))) return [{ line, cells: [text], isSetOff: true }];
  const { label, names } = labelled(text, finder);
  let leading: OwnMark | undefined;
  const named = names.flatMap((typed): Line | [] => {
    const { name: unmarked, own = leading } = splitMark(typed.trim(), finder);
    leading = own?.isLeading ? own : undefined;
    const name = withoutOrnaments(unmarked);
    return /\p{L}/u.test(name) ? { line, cells: [name], own: own ?? null } : [];
  });
  return label ? [{ line, cells: [label], isSetOff: true }, ...named] : named;
}

/** A list as it is typed in a chat or a note: a name a line, or many with commas. */
export const readNames = (lines: readonly Line[], finder: Finder): Table =>
  readTable(
    lines.flatMap((line) => linesOf(line, finder)),
    finder,
  );
