import { Text, UnstyledButton } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type FundRecordView, getSources, type RecordCell, type ValueSource } from '@/lib/contract/endpoints/funds';
import { splitKey } from '../../_parts/use-fields';
import classes from './fund.module.css';

/** Finds a cell's source. They are loaded apart from the record, as that takes its whole history. */
export function useSources(isin: string, { data_type }: FundRecordView): (cell: RecordCell) => ValueSource | undefined {
  const params = useSearchParams();
  const query = { data_type, period: params.get('period') ?? undefined, listing: params.get('listing') ?? undefined };
  const { data, error, isLoading } = useAnswer(getSources, { params: { isin }, query });
  const rows = (!error && !isLoading && data?.rows) || [];
  const sourceOf = (key: string): ValueSource | undefined => rows.find(({ fields }) => fields.includes(key));
  return ({ field, source, shared }) => (source ? sourceOf(shared ? splitKey(field.key).base : field.key) : undefined);
}

interface SourceButtonProps {
  cell: RecordCell;
  source: ValueSource | undefined;
  onClick: () => void;
}

/** Names where a value comes from, and opens its history. */
export function SourceButton({ cell: { field, source: kind }, source, onClick }: SourceButtonProps): ReactElement {
  if (!field.editable || kind === 'product')
    return (
      <Text size="xs" c="dimmed" className={classes.automatic}>
        Automatic
      </Text>
    );
  const name = source ? (source.filename ?? 'Edited') : kind === 'edit' && 'Edited';
  const from =
    source && [source.filename ? source.sender : source.who, source.at.slice(0, 10)].filter(Boolean).join(' · ');
  const whole = [name, from].filter(Boolean).join(', ');
  return (
    <UnstyledButton
      className={classes.source}
      title={whole || undefined}
      aria-label={`History of ${field.label}${whole && `: ${whole}`}`}
      onClick={onClick}
    >
      <span>
        <span>{name}</span>
        <span>{from}</span>
      </span>
      <IconHistory size={15} aria-hidden />
    </UnstyledButton>
  );
}
