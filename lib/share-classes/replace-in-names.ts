import { changeFirm, type Database, readFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { NameChanges, NameReplacement } from '@/lib/contract/endpoints/ranges';
import { HubError } from '@/lib/contract/error';
import type { ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { type IsinEdit, saveEdits, settledEdit, shareClassBatches } from './edits';
import { Snapshot } from './snapshot';
import { fieldRefOf } from './views/fields';

const PREVIEWED = 100;

type Renaming = IsinEdit & { before: string };

const isName = ({ standard, baseId }: Field): boolean => STANDARDS[standard].roles.names.includes(baseId);

/** Replaces whole words only, so that "Bond" leaves "Bondholder" alone. */
function replacer({ find, replace }: NameReplacement): (name: string) => string {
  const literal = find.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'gu');
  return (name) => {
    const replaced = name.replace(pattern, () => replace);
    return replaced === name ? name : replaced.replace(/ {2,}/g, ' ').trim();
  };
}

function renamingsOf({ isin, records }: ShareClass, rename: (name: string) => string): Renaming[] {
  return Object.values(records).flatMap(({ standard, values }) =>
    Object.entries(values).flatMap(([id, before]) => {
      const field = fieldOf(standard, id);
      const after = isName(field) ? rename(before) : before;
      if (after === before) return [];
      const edit = settledEdit(field, after);
      if (edit.converted.state !== 'ok') throw new HubError(422, `${field.label} of ${isin} would be left empty.`);
      return { isin, before, edit };
    }),
  );
}

/** Works out the new names, and hands each batch of them to `keep`. */
async function changesOf(
  tx: Database,
  firmId: string,
  request: NameReplacement,
  keep?: (edits: IsinEdit[]) => Promise<void>,
): Promise<NameChanges> {
  const changes: Omit<NameChanges, 'state'> = { rows: [], total: 0, isins: 0 };
  const snapshot = new Snapshot(request.isins, request.expected, isName);
  const rename = replacer(request);
  for await (const shareClasses of shareClassBatches(tx, firmId, request.isins)) {
    for (const shareClass of shareClasses) snapshot.add(shareClass);
    const renamings = shareClasses.flatMap((shareClass) => renamingsOf(shareClass, rename));
    changes.total += renamings.length;
    changes.isins += new Set(renamings.map(({ isin }) => isin)).size;
    for (const { isin, before, edit } of renamings.slice(0, PREVIEWED - changes.rows.length))
      changes.rows.push({ isin, field: fieldRefOf(edit.field), before, after: edit.text });
    await keep?.(renamings);
  }
  snapshot.mustBeAsSeen(Object.values(STANDARDS).flatMap(({ fields }) => fields.filter(isName)));
  return { ...changes, state: snapshot.state };
}

export const previewNames = ({ firmId }: Actor, request: NameReplacement): Promise<NameChanges> =>
  readFirm(firmId, (tx) => changesOf(tx, firmId, request));

export function replaceNames(actor: Actor, request: NameReplacement): Promise<NameChanges> {
  const note = `Replaced "${request.find}" with "${request.replace}"`;
  return changeFirm(actor.firmId, async (tx) => {
    const changes = await changesOf(tx, actor.firmId, request, (edits) => saveEdits(tx, actor, edits, note));
    if (changes.total > 0) await logActivity(tx, actor, 'edit', { what: note, isins: changes.isins });
    return changes;
  });
}
