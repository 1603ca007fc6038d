import { Group, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { ImportChanges } from '@/lib/contract/endpoints/imports';
import { cut } from '@/lib/read/cut';
import { Chip, StateChip } from '../_parts/chips';
import { FieldName } from '../_parts/field-name';
import { IsinLink } from '../_parts/isin-link';
import { shownValue } from '../_parts/value-editor';
import { DATA_TYPE_NAMES } from '../_parts/wording';
import classes from './changes.module.css';

const VALUE_LENGTH = 400;

type ChangedRecord = Omit<ImportChanges['rows'][number], 'added'>;

function Change({
  field,
  before,
  after,
  scope,
  replaced_edit,
  ...states
}: ChangedRecord['changes'][number]): ReactElement {
  const shown = (value: string, state: typeof states.after_state): string =>
    cut(shownValue({ field, value, state }), VALUE_LENGTH);
  return (
    <div className={classes.change}>
      <FieldName field={field}>{scope && <Chip>{scope}</Chip>}</FieldName>
      <div>
        {before === null ? (
          <Text span inherit c="dimmed">
            Empty
          </Text>
        ) : (
          <del>{shown(before, states.before_state)}</del>
        )}
        {' → '}
        {after === null ? <Chip color="red">Cleared</Chip> : <ins>{shown(after, states.after_state)}</ins>}{' '}
        <StateChip state={states.after_state} /> {replaced_edit && <Chip color="yellow">Replaced an edit</Chip>}
      </div>
    </div>
  );
}

/** One record's changes. Its children are the labels beside its name. */
export function RecordChanges({
  isin,
  fund_name,
  data_type,
  changes,
  children,
}: ChangedRecord & { children: ReactNode }): ReactElement {
  return (
    <section aria-label={`${isin} in ${DATA_TYPE_NAMES[data_type]}`} className={classes.record}>
      <Group gap="2px 10px">
        <IsinLink isin={isin} />
        <Text size="sm" fw={500} mr="auto">
          {cut(fund_name ?? '', 80)}
        </Text>
        {children}
      </Group>
      {changes.map((change) => (
        <Change key={change.field.key} {...change} />
      ))}
    </section>
  );
}
