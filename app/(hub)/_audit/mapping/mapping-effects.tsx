import { Paper, Radio, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { MappingEdit, MappingEffects } from '@/lib/contract/endpoints/mappings';
import { Note } from '../../_parts/note';
import { counted, inCell } from '../../_parts/wording';

type EditChoice = MappingEdit['edits'];

interface EffectsProps {
  effects: MappingEffects;
  /** The label of the field that the column has now. */
  from: string | null;
  choice: EditChoice;
  onChoose: (choice: EditChoice) => void;
}

const orBlank = (value: string | null): string => (value ? inCell(value) : 'a blank');

function StrandedEdits({ effects: { edits }, from, choice, onChoose }: EffectsProps): ReactElement {
  const list = (part: 'value' | 'moved'): string =>
    edits.examples.map((edit) => `${edit.isin}: ${orBlank(edit[part])}`).join(', ') +
    (edits.count > edits.examples.length ? ', …' : '');
  return (
    <Radio.Group
      label={`This column has ${counted(edits.count, 'edit')} in ${from}`}
      description={list('value')}
      value={choice ?? null}
      onChange={(chosen) => onChoose(chosen as EditChoice)}
    >
      <Stack gap={6} mt={8}>
        <Radio
          value="move"
          label="Move to the new field"
          description={edits.unmovable ?? list('moved')}
          disabled={edits.unmovable !== null}
        />
        <Radio value="drop" label="Drop" description="The file’s own values are used." />
        <Radio value="keep" label={`Keep in ${from}`} />
      </Stack>
    </Radio.Group>
  );
}

/** What saving a mapping will do to other columns and to edits. */
export function Effects(props: EffectsProps): ReactNode {
  const { displaced, restored, edits } = props.effects;
  if (displaced.length + restored.length + edits.count === 0) return null;
  return (
    <Paper role="status" aria-label="What saving does" withBorder p="sm">
      <Stack gap={8}>
        {displaced.map(({ column, field }) => (
          <Note key={`${column} ${field.code}`} severity="warning">
            <b>“{inCell(column)}”</b> fills {field.label} now, and will lose it. It gets it back when the field is free.
          </Note>
        ))}
        {restored.map(({ column, field }) => (
          <Note key={`${column} ${field.code}`} severity="info">
            <b>“{inCell(column)}”</b> gets {field.label} back.
          </Note>
        ))}
        {edits.count > 0 && <StrandedEdits {...props} />}
      </Stack>
    </Paper>
  );
}
