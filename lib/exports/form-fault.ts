import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import { versionFault } from '@/lib/standards/versions';
import type { ExportContents, ExportForm } from './types';

export const dayFault = (day?: string | null): string | undefined =>
  day && day < todayUtc() ? `An export is as of today or a later day, and ${day} is past.` : undefined;

/** Says why no file can be made with these options. */
export function formFault({ standard, version, as_of, period }: ExportForm): string | undefined {
  const { name, roles } = STANDARDS[standard];
  if (period && !roles.periodSection) return `${name} has no ex-post periods, so it takes no period.`;
  return dayFault(as_of) ?? versionFault(standard, version);
}

export function nothingToExport({ standard, scope }: ExportForm, { leftOut }: ExportContents): string {
  const { name } = STANDARDS[standard];
  const closest = leftOut.find(({ cause }) => cause !== 'unknown' && cause !== 'no_data');
  const cause = {
    all: 'there are no ISINs',
    with_data: `no ISIN has ${name} data`,
    ready: `no ISIN is Ready for ${name}`,
  };
  if (!closest || leftOut.some((left) => left.cause === 'not_ready')) return `Nothing to export: ${cause[scope]}.`;
  return `Nothing to export: every ISIN is left out. ${closest.isin}: ${closest.reason}`;
}
