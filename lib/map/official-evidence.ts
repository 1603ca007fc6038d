import type { ColumnProfile } from '@/lib/convert/types';
import { fieldNamed } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';
import type { Candidate, Evidence } from './candidates';
import { readingsOf } from './lexicon';
import { misspeltHeader, type OfficialHeader, officialHeaders, renamedHeader } from './official-headers';
import { valuesContradict } from './value-evidence';

const versionOf = (standard: StandardId): string => `${STANDARDS[standard].name} ${STANDARDS[standard].version}`;

const certain = (candidate: Candidate): Evidence => ({ candidates: [candidate], settled: true });

const noField = (reason: string): Evidence => ({
  candidates: [],
  noField: { reason, method: 'none' },
  settled: true,
});

function byCode(field: Field, confidence: number, reason: string, translations?: Record<string, string>): Candidate {
  const hint = translations ? { hint: { translations } } : {};
  return { field, confidence, method: 'official_code', official: true, reason, ...hint };
}

function retiredEvidence(header: OfficialHeader & { kind: 'retired' }, profile: ColumnProfile): Evidence {
  const gone = `${header.code} is not in ${versionOf(header.standard)}`;
  const successors = header.successors.flatMap((successor) => evidenceOf(successor, profile)?.candidates ?? []);
  if (successors.length === 0) return noField(`${gone}, and no field replaces it.`);

  const fitting = successors.filter(({ field }) => !valuesContradict(profile, field));
  const [only] = fitting;
  if (only && fitting.length === 1) {
    return certain({ ...only, confidence: 0.95, reason: `${gone}; ${only.field.label} replaces it.` });
  }
  const labels = successors.map(({ field }) => field.label).join(' and ');
  const why = only ? 'choose which of them this column is' : "this column's values don't fit";
  return {
    ...noField(`${gone}. It was replaced by ${labels}: ${why}.`),
    candidates: fitting.map((successor) => ({ ...successor, confidence: 0.5, official: false })),
  };
}

function evidenceOf(header: OfficialHeader, profile: ColumnProfile): Evidence | undefined {
  const { ids, changedMeanings } = STANDARDS[header.standard].headers;
  switch (header.kind) {
    case 'current': {
      const marker = ids?.markers[header.code];
      if (marker) return noField(`${header.code} marks ${marker}.`);
      return certain(byCode(header.field, 1, `The header is the official code in ${versionOf(header.standard)}.`));
    }
    case 'former': {
      const reason = `The header is an earlier version's code for ${header.field.code}.`;
      const change = changedMeanings?.[header.code];
      if (!change) return certain(byCode(header.field, 0.99, reason));
      return {
        ...noField(`${reason} ${change}`),
        candidates: [{ ...byCode(header.field, 0.5, reason), official: false }],
      };
    }
    case 'misspelt':
      return certain(byCode(header.field, 0.96, `The header has the number, and nearly the name, of ${header.code}.`));
    case 'template_id': {
      const { appliesTo, values } = header.templateId;
      // Where two ids share a column and both have values, the one for funds gets it.
      const confidence = appliesTo && appliesTo !== 'funds' ? 0.98 : 0.99;
      return certain(byCode(header.field, confidence, `${header.code} is openfunds' id for this column.`, values));
    }
    case 'retired':
      return retiredEvidence(header, profile);
    case 'unlisted':
      return noField(`${header.code} is not a static field of ${versionOf(header.standard)}.`);
  }
}

/** Whether a name, in any language, says nothing that the field's code and label do not. */
function isPartOf(name: string, { code, label }: Field): boolean {
  const own = new Set([code, label].flatMap((text) => readingsOf(text).flat()).map(({ concept }) => concept));
  return readingsOf(name).some((senses) => senses.length > 0 && senses.every(({ concept }) => own.has(concept)));
}

/**
 * By its name alone "08070 Transaktionskosten" would be the ex-ante cost, so the number rules out other fields.
 * But versions reuse numbers, so it takes the name to confirm this one.
 */
function renamedEvidence(profile: ColumnProfile, template: StandardId): Evidence | undefined {
  const { field, name } = renamedHeader(profile.column, template) ?? {};
  if (!field || !name || valuesContradict(profile, field)) return undefined;
  const number = `The header has the number of ${field.code}`;
  if (isPartOf(name, field)) {
    return certain({ field, confidence: 0.9, method: 'official_code', reason: `${number}, and a name that fits it.` });
  }
  return { candidates: [{ field, confidence: 0.5, method: 'official_code', reason: `${number}, but another name.` }] };
}

/** What a document's structure or an official header says of a column. `template` is its table's, if known. */
export function officialEvidence(profile: ColumnProfile, template: StandardId | undefined): Evidence | undefined {
  const { column } = profile;
  if (column.fact?.target) {
    const reason = `Read from its fixed place on page ${column.fact.page} of the document.`;
    return certain({ field: fieldNamed(column.fact.target), confidence: 0.97, method: 'document', reason });
  }
  const headers = officialHeaders(column);
  const own = headers.find(({ standard }) => standard === template);
  const header = own ?? (template && misspeltHeader(column, template)) ?? headers[0];
  return header ? evidenceOf(header, profile) : template && renamedEvidence(profile, template);
}
