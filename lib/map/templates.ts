import type { TableProfile } from '@/lib/convert/types';
import { Refusal } from '@/lib/read/refusal';
import { OTHER_TEMPLATES } from '@/lib/standards/other-templates';
import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { anyTemplate, type OfficialHeader, officialHeaders } from './official-headers';

/** What a table's official headers say that it is. */
export interface TableTemplate {
  /** The standards that it may be taken as, likeliest first. Empty for a home-made table. */
  standards: StandardId[];
  /** The name of a template that we don't take. */
  other?: string;
}

const titleOf = (id: StandardId): string => STANDARDS[id].headers.title;
const ENOUGH_HEADERS = 10;
const NUMBERED = /^(?:\d{1,6}[a-z]?[_ ]+\p{L}|OF[A-Z]{2}\d{6})/iu;

function otherTemplate(unlisted: string[][], known: number): string | undefined {
  const numbered = unlisted.filter((texts) => texts.some((text) => NUMBERED.test(text)));
  if (numbered.length <= known || numbered.length * 2 < unlisted.length) return undefined;
  const [best] = OTHER_TEMPLATES.map(({ name, header }) => ({
    name,
    count: numbered.filter((texts) => texts.some((text) => header.test(text))).length,
  })).sort((a, b) => b.count - a.count);
  return best?.count ? best.name : undefined;
}

export function templateOf({ columns }: TableProfile): TableTemplate {
  const headers = columns.map(({ column }) => officialHeaders(column).filter(({ kind }) => kind !== 'unlisted'));
  const count = (test: (header: OfficialHeader) => boolean): number => headers.filter((all) => all.some(test)).length;
  const unlisted = columns
    .filter((_, index) => headers[index]?.length === 0)
    .map(({ column }) => [column.header, ...column.headerRows].map((text) => text.trim()));
  const other = otherTemplate(unlisted, columns.length - unlisted.length);
  if (other) return { standards: [], other };

  const own = (standard: StandardId): number => count((header) => header.standard === standard);
  // OFEM and OFEP ids make an EMT or EPT, but are openfunds ids too.
  const fitting = (standard: StandardId): number =>
    count((header) => STANDARDS[standard].headers.ids?.pattern.test(header.code) ?? header.standard === standard);
  const enough = Math.min(ENOUGH_HEADERS, Math.max(2, columns.length / 3));
  return { standards: STANDARD_IDS.filter((id) => fitting(id) >= enough).sort((a, b) => own(b) - own(a)) };
}

/** The standard that the tables' official headers name, if any. Refuses another template than the one chosen. */
export function standardByTemplate(templates: TableTemplate[], chosen: StandardId | null): StandardId | undefined {
  const standards = templates.flatMap((template) => template.standards);
  const [found] = standards;
  const other = templates.find((template) => template.other)?.other;
  if (other && !found) {
    throw new Refusal(
      'other_template',
      `This file has the headers of the ${other}, which is not supported. Upload static fund data, ${anyTemplate()}.`,
    );
  }
  if (chosen && found && !standards.includes(chosen)) {
    throw new Refusal(
      'other_template',
      `This file has ${titleOf(found)} headers, but was uploaded as ${titleOf(chosen)}. Choose that data type, or let it be detected.`,
    );
  }
  return chosen ?? found;
}
