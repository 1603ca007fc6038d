import { perStandard } from './standards';
import type { Standard } from './types';

/** A Y/N field and the fields of the sections that it switches on. */
export interface SectionSwitch {
  id: string;
  sections: string[];
  fieldIds: string[];
}

function switchesOf({ roles, sections, fields }: Standard): SectionSwitch[] {
  return roles.switches.map((id) => {
    const switched = sections
      .filter(({ activeWhen }) => typeof activeWhen === 'object' && 'field' in activeWhen && activeWhen.field === id)
      .map((section) => section.id);
    const fieldIds = fields.filter((field) => switched.includes(field.section)).map((field) => field.id);
    return { id, sections: switched, fieldIds };
  });
}

export const SWITCHES = perStandard(switchesOf);
