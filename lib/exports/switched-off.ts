import { holds, type Values } from '@/lib/standards/conditions';
import { SWITCHES } from '@/lib/standards/sections';
import { perStandard } from '@/lib/standards/standards';
import type { Standard, StandardId } from '@/lib/standards/types';

/** Fields that go out empty when a row says that it does not report them. */
interface Unreported {
  applies: (values: Values) => boolean;
  ids: string[];
}

/** A switch that is empty, held or invalid switches nothing off. */
const bySwitch = (standard: Standard): Unreported[] =>
  SWITCHES[standard.id].map(({ id, fieldIds }) => ({ applies: (values) => values[id] === 'N', ids: fieldIds }));

/** The sections that another field than a switch rules out, as the EPT's 08010 does. */
const bySection = ({ sections, fields, roles }: Standard): Unreported[] =>
  sections.flatMap(({ id, activeWhen }) => {
    if (typeof activeWhen !== 'object' || !('field' in activeWhen) || roles.switches.includes(activeWhen.field))
      return [];
    return {
      applies: (values) => activeWhen.field in values && !holds(activeWhen, values),
      ids: fields.filter(({ section }) => section === id).map((field) => field.id),
    };
  });

/** A version cell such as `V21UK` confines its row to one market. The other's fields are those that it alone blanks. */
function byMarket({ roles: { version }, fields }: Standard): Unreported[] {
  if (!version) return [];
  return version.keep.map((cell) => ({
    applies: (values) => values[version.id] === cell,
    ids: fields
      .filter(({ blankWhen: when }) => when && holds(when, { [version.id]: cell }) && !holds(when, {}))
      .map(({ id }) => id),
  }));
}

const UNREPORTED = perStandard((standard) => [...bySwitch(standard), ...bySection(standard), ...byMarket(standard)]);

/** The fields that this row must leave empty, or the file would contradict itself. */
export const switchedOffIds = (standard: StandardId, values: Values): string[] =>
  UNREPORTED[standard].filter(({ applies }) => applies(values)).flatMap(({ ids }) => ids);
