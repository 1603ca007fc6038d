import { isIsin } from '@/lib/standards/identifiers';
import { type Evidence, isinsIn } from '../facts';
import { furnitureOf } from '../flow';
import { mentions } from '../fold';
import { type Line, phrasesOf, textOf } from '../layout';
import { OTHER_FUND } from '../wording/languages';

/**
 * The ISINs at the top, unless a running header singles one out. Further down, only one that has no rival: there they
 * belong to other classes.
 */
export function ownIsins(pages: Line[][], head: string): Evidence[] {
  const phrases = phrasesOf(pages.flat()).filter(({ text }) => /[A-Z]{2}[ -]?[A-Z\d]{3}/.test(text) && /\d/.test(text));
  const isOwn = (isin: string): boolean => {
    const before = head.slice(0, Math.max(0, head.indexOf(isin))).slice(-70);
    return !mentions(before.split(/[A-Z]{2}[A-Z\d]{9}\d/).at(-1) ?? '', OTHER_FUND);
  };
  const inHead = isinsIn(head);
  const own = inHead.filter(isOwn);
  const running = own.length === 1 ? [] : isinsIn(textOf(phrasesOf([...furnitureOf(pages)])));
  const labelled = isinsIn(
    textOf(phrases.filter(({ page, text }) => page === pages[0]?.[0]?.page && /^\S* ?ISIN/.test(text))),
  );
  const choices =
    own.length > 0
      ? [running.filter((isin) => own.includes(isin) && running.length === 1)]
      : [running, labelled, isinsIn(textOf(phrases))];
  return (choices.find((isins) => isins.length === 1) ?? own).map((value) => {
    const phrase = phrases.find(({ text }) => isinsIn(text).includes(value));
    return { value, page: phrase?.page ?? pages[0]?.[0]?.page ?? 1, quote: phrase?.text ?? value };
  });
}

/** Some documents draw their ISIN as a picture. Where the text has none at all, the one in the file's name stands in. */
export function isinInFileName(fileName: string, text: string): Evidence[] {
  const words = fileName.replace(/.*\//, '').toUpperCase();
  const [value, rival] = new Set(words.split(/[^A-Z\d]+/).filter(isIsin));
  const quote = `The text has no ISIN. This is the one in the file’s name, ${fileName}`;
  return value && !rival && !/[A-Z]{2}[A-Z\d]{9}\d/.test(text) ? [{ value, page: 1, quote, fromFileName: true }] : [];
}
