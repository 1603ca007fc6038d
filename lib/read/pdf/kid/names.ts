import type { Evidence } from '../facts';
import { currencyCodesIn } from '../figures';
import { anyOf, consistsOf, fold, mentions, opensWith, pattern } from '../fold';
import { type Phrase, phrasesOf, stackFrom, unwrap } from '../layout';
import type { Wording } from '../wording/types';
import type { KeyDocument } from './document';

/** "I GBP Acc", up to its ISIN. */
const CLASS_CODE = /^[A-Z][A-Z\d]? \(?[A-Z]{3}\)?(?: \p{Lu}\p{L}+){0,3}(?: \(?ISIN.*)?$/u;

/** The product's name, with its share class where that follows. */
export function productName(document: KeyDocument, manufacturer: string | undefined): Evidence | undefined {
  const { isins, wording } = document;
  const statements = Object.values(wording.purpose).flat();
  const candidates = [
    () => nameAfter(document, `^${anyOf(wording.before.name)}\\s*:\\s*`),
    () => prominentName(document),
    () => nameAfter(document, `^(?:${anyOf(wording.headings.product)}\\n)+`),
    () => nameBeforeIsin(document),
  ];
  for (const find of candidates) {
    const found = find();
    const value = withoutAsides(found?.value ?? '');
    const isName = /^[^?]{6,140}$/.test(value) && !/^[\d.,]+ ?%/.test(value) && value !== manufacturer;
    if (!found || !isName || consistsOf(value, wording.parties) || mentions(found.quote, statements)) continue;
    const isOfOneClass = /ISIN/.test(found.value) || pattern(`\\b${anyOf(wording.shareClass)}\\b`).test(fold(value));
    return isins.length > 1 && isOfOneClass ? undefined : { ...found, value };
  }
  return undefined;
}

/** "Acme Equity (the "Fund"), Class A, ISIN: ..." */
function nameBeforeIsin({ isins: [isin] }: KeyDocument): Evidence | undefined {
  return isin && /\(.{0,6}["“«„].*, ISIN/.test(isin.quote) ? { ...isin, value: isin.quote } : undefined;
}

/** Drops defined terms such as (the "Fund"), and whatever follows the name: its ISIN, or the rest of a sentence. */
function withoutAsides(text: string): string {
  const [name = ''] = text
    .replace(/ ?\([^()]{0,20}["“«„][^()]*\)/g, '')
    .split(
      /(?:[,(\s–•|]|(?<! -\p{L}+)-)*(?:\b(?:C[oó]d\p{L}+|WKN|Valor)[ /-]+)?\bISIN|[,(\s–-]*\b[A-Z]{2}[A-Z\d]{9}\d\b|,? (?:\p{Ll}{1,3} \p{Ll}+\b)/u,
    );
  return /^[\p{L}\d]/u.test(name) && !name.includes(':') ? name.replace(/(?<! -\p{L}+)[\s,;–-]+$|[\s,;]+$/u, '') : '';
}

/** "Class A EUR" or "P Accumulation Shares", but not "Share class currency". */
function namesClass(printed: string, wording: Wording): boolean {
  const line = printed.replace(/[,•|] ISIN.*/, '').trim();
  if (CLASS_CODE.test(line) && currencyCodesIn(line).length === 1) return true;
  const [words] = pattern(`^(?:[a-z\\d]{1,3} )?${anyOf(wording.shareClass)}\\b`).exec(fold(line)) ?? [];
  const goesOn = /^ (?:\p{Ll}{2}|.*:)/u.test(line.slice(words?.length).replace(/^ :|\(ISIN.*/, ''));
  return words !== undefined && line.length < 60 && !goesOn;
}

/** The line that follows a label or a heading at the top, and the next if that names the class. */
function nameAfter({ prose, head, wording }: KeyDocument, source: string): Evidence | undefined {
  const [label] = prose.search(source, head);
  if (!label) return undefined;
  const [line = '', next = ''] = prose.text.slice(label.end, label.end + 300).split('\n');
  if (opensWith(`${line} ${next}`, Object.values(wording.sections).flat())) return undefined;
  const name = namesClass(next, wording) ? `${line} ${next.replace(/^[^:]*(?<!ISIN ?): ?/, '')}` : line;
  return prose.quote({ start: label.start, end: label.end + line.length }, name.trim());
}

/** The largest type at the top that is neither the document's title nor a heading. */
function prominentName({ prose, head, pages, wording }: KeyDocument): Evidence | undefined {
  const [page = []] = pages;
  const top = prose.words(head);
  const headings = Object.values(wording.headings).flat();
  const question = phrasesOf(page).find((it) => opensWith(unwrap(stackFrom(it, page, 3)), wording.sections.product));
  const bottom = question?.y ?? Number.POSITIVE_INFINITY;
  const phrases = phrasesOf(page).filter(({ text, y }) => y < bottom && top.includes(text));
  const body = phrases.toSorted((a, b) => b.text.length - a.text.length)[0]?.size ?? 0;
  const title = phrases.map((it) => stackFrom(it, page, 3)).find((lines) => opensWith(unwrap(lines), wording.titles));
  const isName = (phrase: Phrase): boolean =>
    phrase.size > 1.15 * body &&
    phrase.text.includes(' ') &&
    !(title?.includes(phrase) && !mentions(title[0]?.text ?? '', wording.titles)) &&
    !mentions(phrase.text, [...wording.titles, ...wording.purpose.KID]) &&
    !consistsOf(phrase.text, headings);
  const [largest] = phrases.filter(isName).sort((a, b) => b.size - a.size);
  if (!largest) return undefined;
  // "A sub-fund of ..."
  const isAside = ({ text }: Phrase): boolean =>
    pattern(`^[a-z]{1,3} ${anyOf(wording.factsheet.subjects)} [a-z]{1,3}\\b`).test(fold(text));
  const stack = stackFrom(largest, page, 2).filter((it) => it === largest || (isName(it) && !isAside(it)));
  const below = phrases.filter(({ y, x }) => y > (stack.at(-1) ?? largest).y + 1 && Math.abs(x - largest.x) < 2);
  const shareClass = below.slice(0, 3).find(({ text }) => namesClass(text, wording));
  if (shareClass) stack.push(shareClass);
  // The class may be given by its whole name, the fund's included.
  const repeated = shareClass?.text.indexOf(withoutAsides(largest.text)) ?? -1;
  const quote = shareClass && repeated > 0 ? shareClass.text.slice(repeated) : unwrap(stack);
  return { value: quote.replace(/(?<!ISIN) ?: /, ' '), page: largest.page, quote };
}
