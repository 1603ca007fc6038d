import { eq, sql } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { exportSettings as table } from '@/db/schema/exports';
import type { Actor } from '@/lib/accounts/authorize';
import {
  type ExportChoices,
  type ExportSettings,
  exportChoices,
  type Producer,
} from '@/lib/contract/endpoints/exports';
import { HubError } from '@/lib/contract/error';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { VERSIONS, versionFault } from '@/lib/standards/versions';

export async function storedSettings(tx: Database, firmId: string): Promise<typeof table.$inferSelect> {
  const [stored] = await tx.select().from(table).where(eq(table.firmId, firmId));
  return stored ?? { firmId, producer: null, choices: {} };
}

/** What the export dialog offers for a standard, and what it starts from. */
export async function exportSettings({ firmId }: Actor, standard: StandardId): Promise<ExportSettings> {
  const { version, isTemplate, exports, roles, fields, privateId } = STANDARDS[standard];
  const { producer, choices } = await inFirm(firmId, (tx) => storedSettings(tx, firmId));
  return {
    versions: VERSIONS[standard].map(({ name }) => name),
    usual_version: version,
    offers: {
      period: roles.periodSection !== undefined,
      listings: fields.some(({ level }) => level === 'listing'),
      unknown: exports?.marks !== undefined,
      private_columns: privateId !== undefined,
      producer: exports?.producer !== undefined,
    },
    choices: exportChoices.parse(
      choices[standard] ?? { format: 'xlsx', version, delimiter: isTemplate ? 'pipe' : 'comma' },
    ),
    producer,
  };
}

export async function rememberChoices(
  { firmId }: Actor,
  standard: StandardId,
  choices: ExportChoices,
): Promise<ExportChoices> {
  const fault = versionFault(standard, choices.version);
  if (fault) throw new HubError(422, fault);
  await inFirm(firmId, (tx) =>
    tx
      .insert(table)
      .values({ firmId, choices: { [standard]: choices } })
      .onConflictDoUpdate({ target: table.firmId, set: { choices: sql`${table.choices} || excluded.choices` } }),
  );
  return choices;
}

export async function saveProducer(
  { firmId }: Actor,
  producer: Producer | null,
): Promise<{ producer: Producer | null }> {
  await inFirm(firmId, (tx) =>
    tx.insert(table).values({ firmId, producer }).onConflictDoUpdate({ target: table.firmId, set: { producer } }),
  );
  return { producer };
}
