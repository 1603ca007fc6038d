import type { Evidence } from '../facts';
import { consistsOf, fold } from '../fold';
import type { KeyDocument } from './document';

/** A proper name: capitalised words, with the small words and brackets that companies have in theirs. */
const COMPANY =
  /^(?:(?:S\. ?à\.? ?r\. ?l\.|(?:[dl]['’]|\p{Ll}(?=\p{Lu}))?[\p{Lu}\d][\p{L}\d.&'’/-]*|&|(?:de la|des?|du|et|of|and|und|für|di|van)(?= (?:l['’])?\p{Lu})|\(\p{Lu}\p{L}+\)|plc|mbH|[a-z](?:\.[a-z])+\.?)(?:,? (?=Limited|Ltd|SG[IO]IC|S\.? ?A\.? ?U?\b)| |(?=[,;)])|$))+/u;
const LEGAL_FORM =
  /^.*? (?:Limited|Ltd\.?|plc|LLP|AG|GmbH|mbH|AB|ASA?|A\/S|Oyj?|SAS?|SE|S\.A\.(?:[SU]\.)?|S\. ?à\.? ?r\. ?l\.|[BN]\.V\.|S\.p\.A\.)(?=\.? |\.?$)/;
/** What follows a name on its line without any punctuation: another label, or an address. */
const NEXT_ITEM =
  / (?:Code )?(?:LEI|ISIN|Site|Website|T[eé]l)\b.*| \p{L}+ ?:.*| \d+,? (?:rue|avenue|boulevard|place|quai)\b.*/iu;

function companyAt(text: string): string {
  const words = COMPANY.exec(text.replace(NEXT_ITEM, ''))?.[0].trim() ?? '';
  return LEGAL_FORM.exec(words)?.[0] ?? words.replace(/(?<=\p{L}{2})\.(?: .*)?$/u, '');
}

/** The name that a text ends in: "managed by Acme Funds Limited". */
const companyBefore = (text: string): string =>
  text
    .split(' ')
    .map((_, at, words) => words.slice(at).join(' '))
    .find((rest) => companyAt(rest) === rest) ?? '';

/**
 * The law has the manufacturer labelled at the top, and named in two sentences: that on its supervisor, and the
 * question "What happens if ... ?". The sentences show where a name ends, but may name a guarantor or the fund instead.
 */
export function manufacturer({ prose, wording, head }: KeyDocument): Evidence | undefined {
  const top = prose.text.slice(0, head.end);
  const isName = (name: string): boolean =>
    /\p{Lu}/u.test(name) && name.length > 2 && !consistsOf(name, wording.parties ?? []);
  const sentences = [prose.find(wording.sections.default)[0], prose.find(wording.supervised ?? [], head)[0]];
  const [asked = '', supervised = ''] = sentences.map((it) => it?.group?.replace(/\s+/g, ' ').trim());
  const namedAt = (offset: number): string | undefined => {
    const text = prose.words({ start: offset, end: offset + 160 });
    const opens = (name: string): boolean => fold(text).startsWith(name) && !/\p{L}/u.test(text.charAt(name.length));
    return [asked, supervised]
      .filter(opens)
      .sort((a, b) => b.length - a.length)
      .map(({ length }) => text.slice(0, length))
      .find(isName);
  };
  const labels = wording.before.manufacturer.flatMap((words, rank) =>
    prose.find([words], head).map(({ start, end }) => {
      const [line = ''] = top.slice(end).trimStart().split('\n');
      const evidence = (name = ''): Evidence[] =>
        isName(name) ? [prose.quote({ start, end: end + name.length + 1 }, name)] : [];
      const [named, guessed] = [namedAt(end), companyAt(line)];
      // The sentences may use a short form. A longer one is sure if it ends in a legal form or is repeated.
      const isFuller =
        named && guessed.startsWith(named) && (LEGAL_FORM.test(guessed) || prose.text.split(guessed).length > 2);
      return { isLaws: rank === 0, named: evidence(isFuller ? guessed : named), guessed: evidence(guessed) };
    }),
  );
  /** Where the top has the name by itself: not as a group's, nor as the short form that it defines. */
  const atTop = (name: string): Evidence[] => {
    const flat = fold(top).replaceAll('\n', ' ');
    const start = name ? flat.indexOf(name) : -1;
    const before = top.slice(0, Math.max(0, start));
    const defined = /^(.*?),? \((?:\p{Ll}+ |l['’] ?)?["“«] ?$/u.exec(before.split('\n').at(-1) ?? '')?.[1];
    const value = defined ? companyBefore(defined) : start < 0 ? '' : (namedAt(start) ?? '');
    const isParent = /group\w*(?: de \p{L}+)? $/iu.test(before);
    return isName(value) && !isParent ? [{ value, page: prose.pageAt(start), quote: value }] : [];
  };
  return [
    ...labels.filter(({ isLaws }) => isLaws).flatMap(({ named, guessed }) => [...named, ...guessed]),
    ...labels.flatMap(({ named }) => named),
    ...(supervised === asked || !supervised ? atTop(asked) : []),
    ...labels.flatMap(({ guessed }) => guessed.filter(({ value }) => value.includes(' '))),
    ...atTop(supervised),
    ...atTop(asked),
  ][0];
}
