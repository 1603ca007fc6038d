import { Autocomplete, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { LONGEST_UNIVERSE_TEXT, putUniverseRow, type UniverseRow } from '@/lib/contract/endpoints/universe';
import { FormDialog } from '../_parts/form-dialog';
import { useSenders } from '../_parts/use-senders';

/** Changes one ISIN of the universe or, without a row, adds one. */
export function RowDialog({ row, onClose }: { row: UniverseRow | null; onClose: () => void }): ReactElement {
  const [isin, setIsin] = useState(row?.isin ?? '');
  const [reference, setReference] = useState(row?.reference ?? '');
  const [sender, setSender] = useState(row?.sender ?? '');
  const senders = useSenders().data?.rows.map((known) => known.sender);
  async function save(): Promise<string> {
    await call(putUniverseRow, { params: { isin: isin.trim() }, body: { reference, sender, is_new: !row } });
    return row ? 'The ISIN was saved.' : 'The ISIN was added.';
  }
  return (
    <FormDialog
      title={row ? `Edit ${row.isin}` : 'Add an ISIN'}
      action="Save"
      disabled={!isin.trim()}
      onSubmit={save}
      onClose={onClose}
    >
      {!row && (
        <TextInput
          data-autofocus
          label="ISIN"
          maxLength={40}
          value={isin}
          onChange={({ target }) => setIsin(target.value)}
        />
      )}
      <TextInput
        label="Our reference"
        maxLength={LONGEST_UNIVERSE_TEXT}
        value={reference}
        onChange={({ target }) => setReference(target.value)}
      />
      <Autocomplete
        label="Sender"
        description="Who owes its data"
        maxLength={LONGEST_UNIVERSE_TEXT}
        limit={8}
        openOnFocus={false}
        data={senders}
        value={sender}
        onChange={setSender}
      />
    </FormDialog>
  );
}
