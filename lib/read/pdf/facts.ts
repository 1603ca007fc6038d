import { columnLetter } from '@/lib/read/column-names';
import type { DocumentFact, SourceTable } from '@/lib/read/source';
import type { DocumentForm, FactName } from '@/lib/standards/documents';
import { fieldOf, nameOf } from '@/lib/standards/fields';
import { isIsin, wholeIsinsIn } from '@/lib/standards/identifiers';
import { STANDARDS } from '@/lib/standards/standards';
import { cut } from '../cut';

/** A value with its place in the document. */
export interface Evidence extends Omit<DocumentFact, 'target'> {
  value: string;
  /** Why it is left out: it fails a check against the rest of the document. */
  fault?: string;
}

export interface Fact extends DocumentFact, Evidence {
  header: string;
}

export type NamedFacts = Partial<Record<FactName, Evidence>>;

const QUOTE_LENGTH = 300;

/** Each fact that was found, with the field that the standards give it. A text too long for that has run past its end. */
export function placeFacts(form: DocumentForm, found: NamedFacts): Fact[] {
  return Object.entries(found).flatMap(([name, evidence]) =>
    Object.values(STANDARDS).flatMap((standard) => {
      const id = standard.documents?.[form]?.[name as FactName];
      const field = id && fieldOf(standard.id, id);
      if (!evidence || !field || evidence.value.length > (field.maxLength ?? Infinity)) return [];
      const { value, page, quote, hold, fault, proven, fromFileName, afterEntryCost } = evidence;
      const place = { header: field.label, target: nameOf(field) };
      return [{ value, page, quote, hold, fault, proven, fromFileName, afterEntryCost, ...place }];
    }),
  );
}

/** The valid ISINs in a text, also where they are printed in groups. */
export function isinsIn(text: string): string[] {
  const shaped = text.match(/(?<![A-Z\d])[A-Z]{2}(?:[ -]?[A-Z\d]){9}[ -]?\d(?![A-Z\d])/g) ?? [];
  const grouped = shaped.filter((printed) => /^[A-Z]{2}[ -]?\d/.test(printed)).map((it) => it.replace(/[ -]/g, ''));
  return [...new Set([...wholeIsinsIn(text), ...grouped.filter(isIsin)])];
}

/** A document as a table of one row. Its columns are named once the whole file is read. */
export function tableOfFacts(facts: Fact[], number: number): SourceTable {
  const columns = facts.map(({ header, value: _, fault: __, quote, ...place }, index) => ({
    name: header,
    header,
    headerRows: [header],
    letter: columnLetter(index),
    fact: { ...place, quote: cut(quote, QUOTE_LENGTH) },
  }));
  const row = { number, cells: facts.map((fact) => fact.value), page: facts[0]?.page };
  return {
    sheet: null,
    columns,
    async *batches() {
      yield [row];
    },
  };
}
