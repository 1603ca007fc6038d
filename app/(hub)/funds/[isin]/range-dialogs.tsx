import { Button, Checkbox, Text, TextInput } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { type ChangeEvent, type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import type { Fund, RecordCell } from '@/lib/contract/endpoints/funds';
import { addShareClass, applyToWholeFund } from '@/lib/contract/endpoints/ranges';
import { FormDialog } from '../../_parts/form-dialog';
import { fundAddress } from '../../_parts/isin-link';
import { showClash } from '../../_parts/use-action';
import { shownValue } from '../../_parts/value-editor';
import { counted, inCell, LISTED } from '../../_parts/wording';

/** Gives a fund-level value to the fund's other share classes, after asking. */
export function ApplyToFund({ fund: { isin, siblings }, cell }: { fund: Fund; cell: RecordCell }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { data_type, key, label } = cell.field;
  async function apply(): Promise<string> {
    const body = { data_type, field: key, expected: cell.value ?? '' };
    const { updated } = await call(applyToWholeFund, { params: { isin }, body }).catch(showClash);
    return updated > 0 ? `${label} was set for ${counted(updated, 'ISIN')}.` : 'All of them had this value already.';
  }
  const more = siblings.length > LISTED ? ` and ${siblings.length - LISTED} more` : '';
  return (
    <>
      <Button
        size="compact-xs"
        variant="subtle"
        fw={400}
        aria-label={`Apply ${label} to the whole fund`}
        onClick={() => setOpen(true)}
      >
        Apply to the fund
      </Button>
      {isOpen && (
        <FormDialog title="Apply to the whole fund?" action="Apply" onSubmit={apply} onClose={() => setOpen(false)}>
          <Text size="sm">
            {label} becomes <b>{inCell(shownValue(cell))}</b> for the{' '}
            {counted(siblings.length, 'other share class', 'other share classes')} with this fund’s LEI:{' '}
            {siblings.slice(0, LISTED).join(', ')}
            {more}.
          </Text>
        </FormDialog>
      )}
    </>
  );
}

export function AddLikeDialog({ fund, onClose }: { fund: Fund; onClose: () => void }): ReactElement {
  const router = useRouter();
  const [body, setBody] = useState({ isin: '', name: '', currency: '', with_figures: false });
  const input = (name: 'isin' | 'name' | 'currency') => ({
    required: true,
    autoComplete: 'off',
    value: body[name],
    onChange: ({ currentTarget: { value } }: ChangeEvent<HTMLInputElement>) => setBody({ ...body, [name]: value }),
  });
  async function add(): Promise<string> {
    const { isin } = await call(addShareClass, { params: { isin: fund.isin }, body });
    router.push(fundAddress(isin));
    return `${isin} was added.`;
  }
  return (
    <FormDialog title="Add a share class like this one" action="Add" onSubmit={add} onClose={onClose}>
      <Text size="sm">
        It takes over the fund’s data, the terms and the target market. Identifiers, listings, links, launch dates and
        ex-post costs stay behind. Check its distribution policy and hedging afterwards.
      </Text>
      <TextInput data-autofocus label="ISIN" {...input('isin')} />
      <TextInput label="Name" placeholder={fund.fund_name ?? undefined} {...input('name')} />
      <TextInput label="Currency" {...input('currency')} />
      <Checkbox
        label="Also copy fees, costs, risk figures and narratives"
        checked={body.with_figures}
        onChange={({ currentTarget: { checked } }) => setBody({ ...body, with_figures: checked })}
      />
    </FormDialog>
  );
}
