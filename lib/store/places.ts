import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { inFirm, selectRows } from '@/db/database';
import { imports } from '@/db/schema/hub';
import { type Place, placesOf } from '@/lib/record/place';

export interface AskedPlace {
  importId: string;
  /** From `placeKeys`. */
  keys: string[];
}

/** Imports from before places were stored get theirs now, one plan at a time. */
async function storeMissing(firmId: string, ids: string[]): Promise<void> {
  const lacksPlaces = and(eq(imports.firmId, firmId), isNull(imports.places));
  const lacking = await inFirm(firmId, (tx) =>
    tx
      .select({ id: imports.id })
      .from(imports)
      .where(and(lacksPlaces, inArray(imports.id, ids))),
  );
  for (const { id } of lacking) {
    await inFirm(firmId, async (tx) => {
      const isIt = and(lacksPlaces, eq(imports.id, id));
      const [row] = await tx.select({ plan: imports.plan }).from(imports).where(isIt);
      if (row)
        await tx
          .update(imports)
          .set({ places: placesOf(row.plan) })
          .where(isIt);
    });
  }
}

/** Where cells stand in their files, in the order asked. A wide file's plan is a megabyte, and none is loaded. */
export async function findPlaces(firmId: string, asked: (AskedPlace | undefined)[]): Promise<(Place | undefined)[]> {
  await storeMissing(firmId, [...new Set(asked.flatMap((place) => place?.importId ?? []))]);
  const rows = await inFirm(firmId, (tx) =>
    selectRows<{ place: string | null }>(
      tx,
      sql`select (
          select coalesce(places->>(a.keys)[1], places->>(a.keys)[2], places->>(a.keys)[3])
          from imports where firm_id = ${firmId} and id = a."importId"
        ) as place
        from json_to_recordset(${JSON.stringify(asked.map((place) => place ?? {}))}::text::json) as a("importId" uuid, keys text[])`,
    ),
  );
  return rows.map(({ place }) => (place ? JSON.parse(place) : undefined));
}
