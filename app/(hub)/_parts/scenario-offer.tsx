'use client';

import { Checkbox, Code, Group, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import {
  acceptConversions,
  type ConversionFilter,
  type ConversionOffer,
  listConversions,
} from '@/lib/contract/endpoints/documents';
import type { DataType } from '@/lib/standards/types';
import { FormDialog } from './form-dialog';
import { Note, NoteButton } from './note';
import { Pager } from './pager';
import { counted } from './wording';

const AT_ONCE = 10;

function OfferDialog({ offers, onClose }: { offers: ConversionOffer[]; onClose: () => void }): ReactElement {
  const [ticked, setTicked] = useState<string[]>([]);
  const [offset, setOffset] = useState(0);
  const chosen = offers.filter(({ isin }) => ticked.includes(isin)).map(({ isin, id }) => ({ isin, id }));
  const convert = async (): Promise<string> => {
    await call(acceptConversions, { body: { offers: chosen } });
    return `The scenarios of ${counted(chosen.length, 'ISIN')} were converted.`;
  };
  return (
    <FormDialog
      title="Convert the scenarios?"
      action="Convert"
      size={820}
      onSubmit={chosen.length > 0 ? convert : null}
      status={`${counted(chosen.length, 'ISIN')} ticked`}
      onClose={onClose}
    >
      <Code block style={{ whiteSpace: 'normal' }}>
        before = (1 + printed) ÷ (1 − entry cost)^(1/years) − 1
      </Code>
      <Text size="sm">
        This assumes that the KID took its whole entry cost off the investment, and that the fund keeps none of it. The
        result is as rounded as the printed return, so the manufacturer’s own figure is better where you can get it.
      </Text>
      {offers.length > 1 && (
        <Group justify="space-between">
          <Checkbox
            label={`All ${counted(offers.length, 'ISIN')}`}
            checked={chosen.length === offers.length}
            indeterminate={chosen.length > 0 && chosen.length < offers.length}
            onChange={(event) => setTicked(event.currentTarget.checked ? offers.map(({ isin }) => isin) : [])}
          />
          <Pager noun="ISINs" offset={offset} limit={AT_ONCE} total={offers.length} onChange={setOffset} />
        </Group>
      )}
      {offers.slice(offset, offset + AT_ONCE).map(({ isin, returns }) => (
        <Stack key={isin} gap={2}>
          <Checkbox
            label={
              <Text span inherit ff="monospace">
                {isin}
              </Text>
            }
            checked={ticked.includes(isin)}
            onChange={(event) =>
              setTicked(event.currentTarget.checked ? [...ticked, isin] : ticked.filter((it) => it !== isin))
            }
          />
          {returns.map(({ field, formula }) => (
            <Group key={field.code} justify="space-between" gap="0 16px" pl={32} fz="xs">
              <Text span inherit c="dimmed">
                {field.label}
              </Text>
              {formula}
            </Group>
          ))}
        </Stack>
      ))}
    </FormDialog>
  );
}

/** Offers to convert the scenario returns that KIDs print after an entry cost. Nothing is ticked beforehand. */
export function ScenarioOffer({ of, dataType }: { of: ConversionFilter; dataType?: DataType }): ReactNode {
  const all = useAnswer(listConversions, { query: of }).data?.rows ?? [];
  const offers = all.filter(({ returns }) => !dataType || returns.some(({ field }) => field.data_type === dataType));
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {offers.length > 0 && (
        <Note severity="info" action={<NoteButton onClick={() => setOpen(true)}>Convert…</NoteButton>}>
          {offers.length > 1 ? `The KIDs of ${counted(offers.length, 'ISIN')} print their` : 'The KID prints its'}{' '}
          scenarios after an entry cost, so they are kept for comparison only.
        </Note>
      )}
      {isOpen && <OfferDialog offers={offers} onClose={() => setOpen(false)} />}
    </>
  );
}
