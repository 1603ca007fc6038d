import { placeholderKind } from '@/lib/read/parse/placeholder';
import { foldWords, phrasesOf } from '@/lib/read/parse/words';
import { type Cell, cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { BLANK, invalid, ok, shownText, tidied } from '../outcome';
import type { CellConverter, Converted } from '../types';
import { NO, YES } from '../vocabulary/answers';
import { FLOATING_ZERO } from './identifier';

const WEB_ADDRESS = /^(?:https?:\/\/)?(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#].*)?$/iu;
const EMAIL_ADDRESS = /^[^\s@<>,;]+@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u;
const NARRATIVE_LABEL =
  /Narrative|Description|Objective|Explanation|Limitations|Information|Comment|Target Market|^Private field/;

const BARE_ANSWERS = new Set(phrasesOf(`${YES}, ${NO}, neutral`));

/** Whether a text says something in words, and is not just a mistyped code or figure, or a bare yes or no. */
export const isOwnWording = (text: string): boolean => /^\D*\p{L}{3}/u.test(text) && !BARE_ANSWERS.has(foldWords(text));

/** In a narrative "None" is an answer, and a ticker may be NA. */
function takesWord(field: Field, word: string): boolean {
  if (NARRATIVE_LABEL.test(field.label)) return field.section === 'private' || !/^N[AC]$/.test(word);
  return /Ticker|Bloomberg|Reuters|Extension/.test(field.label) && /^[A-Z]{2,3}$/.test(word) && !word.startsWith('TB');
}

/** Names that look the same must compare and search as the same, whether they come from a Mac or a web page. */
const inOneSpelling = (name: string): string => name.normalize('NFC').replace(/[\u00A0\u202F]/g, ' ');

export function textConverter(field: Field): CellConverter {
  const pattern = field.pattern === undefined ? undefined : new RegExp(field.pattern);
  const isCode = /Code|Number|Identifier|Ticker|\bID\b/.test(field.label);
  const isName = /\bName\b/.test(field.label);
  return (cell) => {
    const shown = isName ? inOneSpelling(shownText(cell)) : shownText(cell);
    const text = isCode ? shown.replace(FLOATING_ZERO, '') : shown;
    if (placeholderKind(text) && !takesWord(field, text)) return BLANK;
    if (!pattern || pattern.test(text)) return ok(text);
    const tidy = text.toUpperCase().replace(/\s/g, '');
    return pattern.test(tidy)
      ? ok(tidy, 'upper case')
      : invalid(cell, 'invalid.type', 'does not have the form that this field requires.');
  };
}

export function convertUrl(cell: Cell): Converted {
  const text = cellText(cell);
  const [first = text, ...others] = text.split(/\s+(?=https?:\/\/)/);
  if (others.length > 0 && WEB_ADDRESS.test(first)) return ok(first, 'first of several links');
  return WEB_ADDRESS.test(text) ? ok(text) : invalid(cell, 'invalid.type', 'is not a web address.');
}

export function convertEmail(cell: Cell): Converted {
  const text = cellText(cell)
    .replace(/^mailto:/i, '')
    .replace(/^[^<>@]*<([^<>]+)>$/, '$1');
  const isValid = text.split(/[;,]/).every((address) => EMAIL_ADDRESS.test(address.trim()));
  return isValid ? tidied(cell, text, 'address only') : invalid(cell, 'invalid.type', 'is not an email address.');
}
