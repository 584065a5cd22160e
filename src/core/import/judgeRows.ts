import { LIMITS } from '../limits.ts';
import { refuse, Refused, type Refusal } from '../refusal.ts';
import { isOwnCharacter, PLAIN_RARITY, type Character } from '../roster/character.ts';
import { finderFor, type Finder, type Finding } from '../roster/finder/finder.ts';
import { bestOf, doubtOf, guessOf, withNickname, type Guess } from '../roster/finder/guess.ts';
import { fold } from '../roster/fold.ts';
import type { Catalog, Details } from '../roster/library.ts';
import { isHeading } from './headings.ts';
import type { Ownership } from './ownership.ts';
import { nameOf, readDetails, withTraitsApart, type Stated } from './readDetails.ts';
import type { Row } from './readRows.ts';
import { readClass, readColor, readRarityWord } from './vocabulary.ts';

/** What a row comes to: a known character, a new one, or with null nothing. */
export type Answer = { character: Character } | { details: Details } | null;

/** A row that names somebody. */
export interface ListEntry extends Omit<Guess, 'character'> {
  kind: 'entry';
  line: number;
  /** Its place among the rows. One line may have many. */
  place: number;
  stated: Stated;
  isExported: boolean;
  /** What is preselected. Null is an open question. */
  answer: Answer;
  /** A value of the row that makes no sense, and is passed over. */
  oddity: Refusal | undefined;
}

export type JudgedRow = ListEntry | { kind: 'skipped' | 'problem'; line: number; text: string; reason: Refusal };

const SHOWN_CHARS = 40;

type Judged = Pick<ListEntry, 'answer' | 'doubt' | 'options'>;

export const isStars = (rarity: Stated['rarity']): boolean => rarity !== 'EX' && rarity !== 'BF';

/** The row as a new character, if it says enough for one. */
export function detailsOf(stated: Stated): Details | null {
  const { color, class: role } = stated;
  return color && role ? { rarity: PLAIN_RARITY, weight: 1, ...stated, color, class: role } : null;
}

/** The row in words. A choice is remembered under them, so "Luffy" with Red is another question than with Blue. */
export const wordingOf = ({ name, color, class: role }: Stated): string =>
  [name, color, role].filter(Boolean).join(' ');

/** Answers with the same key are one member of the new roster. */
export const memberKeyOf = (answer: NonNullable<Answer>): string =>
  'character' in answer ? answer.character.id : `new ${fold(answer.details.name)}`;

const certain = (character: Character): Judged => ({ answer: { character }, doubt: null, options: [character] });

/** The color, class or rarity above a column chooses among several that fit, and rules nobody out. */
function narrowed(finding: Finding, agrees: (character: Character) => boolean, under = ''): Guess {
  const guess = guessOf(finding, agrees);
  if (guess.character || !under) return guess;
  const trait = readColor(under) ?? readClass(under) ?? readRarityWord(under);
  return guessOf(finding, (own) => agrees(own) && [own.color, own.class, own.rarity].some((value) => value === trait));
}

function judge(row: Row, stated: Stated, catalog: Catalog, finder: Finder): Judged {
  // Other programs have ids too, so an id counts only as a bundled unit's.
  const byId = catalog.get(row.id ?? '');
  // A whole name needs no title, whatever a column of that heading has.
  const whole = row.title ? finder.named(row.name ?? '') : undefined;
  const exact =
    finder.named(stated.name) ??
    (byId && !isOwnCharacter(byId) ? byId : undefined) ??
    (whole?.titleLength ? whole : undefined);
  if (exact) return certain(exact);

  const agrees = ({ color, class: role, rarity }: Character): boolean =>
    (stated.color ?? color) === color &&
    (stated.class ?? role) === role &&
    (isStars(stated.rarity) || stated.rarity === rarity);
  const finding = finder.find(stated.name);
  const guess = narrowed(finding, agrees, row.under);
  const { options } = guess;
  const details = detailsOf(stated);
  const isNew = options.length === 0 || (finding.unknown.length > 0 && bestOf(finding, agrees).length === 0);
  if (details && row.isExported) return { answer: { details }, doubt: null, options };

  const nicknamed = finding.by === 'name' ? undefined : finder.nicknamed(stated.name);
  const remembered = finder.nicknamed(wordingOf(stated)) ?? (nicknamed && agrees(nicknamed) ? nicknamed : undefined);
  const { character, ...rest } = withNickname(guess, remembered);
  if (character) return { answer: { character }, ...rest };
  if (details && isNew)
    return { answer: { details }, doubt: options.length > 0 ? { code: 'maybe-known' } : null, options };
  const isAtOdds = options.length > 0 && !options.some(agrees);
  return { answer: null, doubt: isAtOdds ? { code: 'traits-differ' } : null, options };
}

function isHeadingRow(row: Row, finder: Finder): boolean {
  const name = nameOf(row);
  if (row.isSection) return true;
  if (!name || (readColor(row.color ?? '') && readClass(row.class ?? '')) || finder.named(name)) return false;
  const finding = row.isSetOff && finder.find(name);
  return isHeading(name) || Boolean(finding && (bestOf(finding).length !== 1 || doubtOf(finding)));
}

/** A mark in words, for a question about it. */
export function markValuesOf({ heading, text }: Ownership): NonNullable<Refusal['values']> {
  const kind = `${text ? 'mark' : 'none'}${heading ? 'Under' : ''}`;
  return { kind, heading: heading.slice(0, SHOWN_CHARS), text: text.slice(0, SHOWN_CHARS) };
}

/** A value that makes no sense costs a known character nothing. A new one would be made wrongly, and is a problem. */
function entryOf(given: Row, place: number, catalog: Catalog, finder: Finder): ListEntry {
  const { line, isExported, fault } = given;
  const text = nameOf(given);
  if (fault && !text) throw new Refused(fault);
  const row =
    isExported || text.length > LIMITS.nameLength || finder.whollyNamed(text) ? given : withTraitsApart(given);
  const { stated, oddity } = readDetails(row, catalog.game.tags);
  const judged = judge(row, stated, catalog, finder);
  const isNew = judged.answer ? 'details' in judged.answer : judged.options.length === 0;
  if (oddity && isNew && oddity.code !== 'image-address-unusable') throw new Refused(oddity);
  return { kind: 'entry', line, place, stated, isExported, oddity, ...judged };
}

/** The units that some row marks as missing, though another may list them: a list of all, and then of those to get. */
function missingIdsOf(rows: readonly Row[], finder: Finder): Set<string> {
  const marked = rows.filter(
    ({ ownership, isSection }) => !isSection && ownership?.isOwned === false && ownership.text,
  );
  const findings = marked.map((row) => finder.find(nameOf(row)));
  return new Set(findings.flatMap((finding) => guessOf(finding, () => true).character?.id ?? []));
}

/** An entry becomes a question unless it is plain that its unit is owned. */
function withOwnership(entry: ListEntry, { ownership }: Row, missingIds: ReadonlySet<string>): ListEntry {
  const { answer } = entry;
  const character = answer && 'character' in answer ? answer.character : undefined;
  const asking = (doubt: Refusal): ListEntry => ({
    ...entry,
    answer: null,
    doubt,
    options: character ? [character] : entry.options,
  });
  if (ownership?.isOwned === null) return asking({ code: 'owned-unclear', values: markValuesOf(ownership) });
  return character && missingIds.has(character.id) ? asking({ code: 'owned-disputed' }) : entry;
}

/** Rows with the same key are the same character for certain. */
function identityOf({ answer, doubt, stated }: ListEntry): { key: string; facts: string } | null {
  if (!answer || doubt) return null;
  const facts = 'character' in answer ? String(stated.weight ?? 1) : fold(JSON.stringify(answer.details));
  return { key: memberKeyOf(answer), facts };
}

/** Yields what becomes of each row, so that a caller can show progress and stop. A name given twice counts once. */
export function* judgeRows(rows: readonly Row[], catalog: Catalog): Generator<JudgedRow> {
  if (rows.length === 0) refuse('list-empty');
  const wanted = rows.filter(({ ownership }) => ownership?.isOwned !== false);
  const count = new Set(wanted.map((row) => nameOf(row).toLowerCase() || row.line)).size;
  if (count > LIMITS.rosterSize) refuse('list-too-long', { most: LIMITS.rosterSize, count });
  const finder = finderFor(catalog);
  const missingIds = missingIdsOf(rows, finder);
  const seen = new Map<string, string>();

  function judgedOf(row: Row, place: number): ListEntry | Refusal {
    if (isHeadingRow(row, finder)) return { code: 'row-heading' };
    if (row.ownership?.isOwned === false) return { code: 'row-not-owned' };
    const entry = withOwnership(entryOf(row, place, catalog, finder), row, missingIds);
    const identity = identityOf(entry);
    const earlier = identity && seen.get(identity.key);
    if (earlier && earlier !== identity.facts) refuse('row-repeated', { name: nameOf(row) });
    if (identity) seen.set(identity.key, identity.facts);
    return earlier ? { code: 'row-counted-once' } : entry;
  }

  for (const [place, row] of rows.entries()) {
    const facts = { line: row.line, text: nameOf(row) };
    try {
      const judged = judgedOf(row, place);
      yield 'code' in judged ? { kind: 'skipped', ...facts, reason: judged } : judged;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      yield { kind: 'problem', ...facts, reason: error.refusal };
    }
  }
}
