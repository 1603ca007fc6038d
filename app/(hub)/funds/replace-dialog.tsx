import { Group, Table, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type NameChanges, previewReplacement, replaceInNames } from '@/lib/contract/endpoints/ranges';
import { DataTable } from '../_parts/data-table';
import { FormDialog } from '../_parts/form-dialog';
import classes from '../_parts/lists.module.css';
import { Answered } from '../_parts/states';
import { showClash } from '../_parts/use-action';
import { counted, DATA_TYPE_NAMES } from '../_parts/wording';

const TYPING_PAUSE = 300;

function Preview({ rows, total }: NameChanges): ReactElement {
  if (total === 0) return <Text size="sm">No name in the selection has this word.</Text>;
  return (
    <DataTable label="Preview" className={classes.stacked}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Name</Table.Th>
          <Table.Th>Now</Table.Th>
          <Table.Th>Afterwards</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(({ isin, field, before, after }) => (
          <Table.Tr key={`${isin} ${field.data_type} ${field.key}`}>
            <Table.Td>
              {field.label} · {DATA_TYPE_NAMES[field.data_type]}
              <span className={classes.code}>{isin}</span>
            </Table.Td>
            <Table.Td>{before}</Table.Td>
            <Table.Td fw={600}>{after}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
      {total > rows.length && <Table.Caption>{`And ${counted(total - rows.length, 'more name')}`}</Table.Caption>}
    </DataTable>
  );
}

export function ReplaceDialog({ isins, onClose }: { isins: string[]; onClose: () => void }): ReactElement {
  const [words, setWords] = useState({ find: '', replace: '' });
  const [previewed] = useDebouncedValue(words, TYPING_PAUSE);
  const isAsked = previewed.find.trim() !== '';
  const preview = useAnswer(previewReplacement, isAsked ? { body: { isins, ...previewed } } : null);
  // Only what the preview shows may be saved.
  const shown = isAsked && previewed === words && !preview.isValidating && !preview.error ? preview.data : undefined;
  async function save(): Promise<string> {
    const body = { isins, ...previewed, expected: shown?.state };
    const { total, isins: changed } = await call(replaceInNames, { body }).catch(showClash);
    return `${counted(total, 'name')} changed for ${counted(changed, 'ISIN')}.`;
  }
  return (
    <FormDialog
      title={`Replace a word in the names of ${counted(isins.length, 'ISIN')}`}
      action={shown?.total ? `Change ${counted(shown.total, 'name')}` : 'Change the names'}
      size={820}
      submitsOnEnter={false}
      disabled={!shown?.total}
      onSubmit={save}
      onClose={onClose}
    >
      <Group grow align="flex-end">
        <TextInput
          data-autofocus
          label="Find"
          description="Whole words, in this letter case"
          maxLength={60}
          value={words.find}
          onChange={({ currentTarget: { value } }) => setWords({ ...words, find: value })}
        />
        <TextInput
          label="Replace with"
          maxLength={60}
          value={words.replace}
          onChange={({ currentTarget: { value } }) => setWords({ ...words, replace: value })}
        />
      </Group>
      {isAsked && (
        <Answered answer={preview} failure="Failed to load the preview">
          {(changes) => <Preview {...changes} />}
        </Answered>
      )}
    </FormDialog>
  );
}
