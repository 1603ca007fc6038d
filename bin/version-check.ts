import type { ImportPlan } from '@/lib/map/plan';
import { STANDARDS } from '@/lib/standards/standards';
import { versionFault, versionOf } from '@/lib/standards/versions';

/** How a file departs from the columns and the version cell that a recipient of this version expects. */
export function departuresFrom(name: string, { standard, tables }: ImportPlan): string[] {
  const unknown = versionFault(standard, name);
  if (unknown) return [unknown];
  const { roles, isTemplate } = STANDARDS[standard];
  const { fields, lacks, cell } = versionOf(standard, name);
  const title = `${STANDARDS[standard].name} ${name}`;

  return tables.flatMap(({ columns }) => {
    const idOf = ({ mapping: { target } }: (typeof columns)[number]): string =>
      target?.standard === standard ? target.id : '';
    const ids = columns.map(idOf);
    const missing = isTemplate ? fields.map(({ id }) => id).filter((id) => !ids.includes(id)) : [];
    const extra = ids.filter((id) => lacks.has(id));
    const otherCell = columns
      .find((column) => idOf(column) === roles.version?.id)
      ?.samples.find((text) => text !== cell);
    return [
      missing.length > 0 && `Columns of ${title} are missing: ${missing.join(', ')}.`,
      extra.length > 0 && `${title} has no columns ${extra.join(', ')}.`,
      cell && otherCell && `The version cell says "${otherCell}", where ${title} has "${cell}".`,
    ].flatMap((fault) => fault || []);
  });
}
