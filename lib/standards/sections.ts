import { perStandard } from './standards';
import type { Standard } from './types';

/** A Y/N field, and the fields that it switches on: its sections', and those that share their date or period. */
export interface SectionSwitch {
  id: string;
  sections: string[];
  fieldIds: string[];
}

function switchesOf({ roles, sections, fields, dating }: Standard): SectionSwitch[] {
  return roles.switches.map((id) => {
    const switched = sections
      .filter(({ activeWhen }) => typeof activeWhen === 'object' && 'field' in activeWhen && activeWhen.field === id)
      .map((section) => section.id);
    // The EMT lists the UK's costs apart, but they are parts of the totals, and have no date or period of their own.
    const further = [...dating.groups, dating.rowScope].flatMap((set) =>
      set?.sections?.some((section) => switched.includes(section)) ? (set.fields ?? []) : [],
    );
    const fieldIds = fields
      .filter((field) => field.id !== id && (switched.includes(field.section) || further.includes(field.id)))
      .map((field) => field.id);
    return { id, sections: switched, fieldIds };
  });
}

export const SWITCHES = perStandard(switchesOf);
