import { STANDARDS } from './standards';
import { STANDARD_IDS, type StandardId } from './types';

/** A Y/N field and the fields of the sections that it switches on. */
export interface SectionSwitch {
  id: string;
  sections: string[];
  fieldIds: string[];
}

function switchesOf(standard: StandardId): SectionSwitch[] {
  const { roles, sections, fields } = STANDARDS[standard];
  return roles.switches.map((id) => {
    const switched = sections
      .filter(({ activeWhen }) => typeof activeWhen === 'object' && 'field' in activeWhen && activeWhen.field === id)
      .map((section) => section.id);
    const fieldIds = fields.filter((field) => switched.includes(field.section)).map((field) => field.id);
    return { id, sections: switched, fieldIds };
  });
}

export const SWITCHES = Object.fromEntries(STANDARD_IDS.map((id) => [id, switchesOf(id)])) as Record<
  StandardId,
  SectionSwitch[]
>;
