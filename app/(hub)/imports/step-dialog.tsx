import { Checkbox, List, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { eraseImport, undoImport } from '@/lib/contract/endpoints/imports';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { HeldByDeliveries } from '../_parts/deliveries/held-by-deliveries';
import { FormDialog } from '../_parts/form-dialog';
import { counted, moment } from '../_parts/wording';

export type Step = 'undo' | 'rerun' | 'erase';

interface StepTexts {
  title: string;
  action: string;
  effects: string[];
  done: string;
  make: (id: string, insist?: boolean) => Promise<unknown>;
}

const TAKING_BACK = [
  'Its values are taken back. Other imports and your edits stay.',
  'An ISIN that came from this file alone is removed, with its edits.',
];

const STEPS: Record<Step, StepTexts> = {
  undo: {
    title: 'Undo this import?',
    action: 'Undo import',
    effects: [...TAKING_BACK, 'The file is kept, and can be run again.'],
    done: 'The import was undone.',
    make: (id) => call(undoImport, { params: { id } }),
  },
  rerun: {
    title: 'Run this import again?',
    action: 'Run again',
    effects: [
      'The file is read again with its present mapping.',
      'It keeps its place in the order, so later imports and edits still win.',
    ],
    done: 'The import was run again.',
    make: (id, insist) => call(rerunImport, { params: { id }, body: { insist } }),
  },
  erase: {
    title: 'Erase this import for good?',
    action: 'Erase for good',
    effects: [
      ...TAKING_BACK,
      'The original file, its audit and its entries in every value’s history are deleted. This cannot be undone.',
    ],
    done: 'The import was erased.',
    make: (id) => call(eraseImport, { params: { id } }),
  },
};

export function StepDialog({
  step,
  row,
  onClose,
}: {
  step: Step;
  row: ImportSummary;
  onClose: () => void;
}): ReactElement {
  const { title, action, effects, done, make } = STEPS[step];
  const [insist, setInsist] = useState<boolean>();
  const older = row.counts.older_not_applied;
  return (
    <FormDialog
      title={title}
      action={action}
      destructive={step !== 'rerun'}
      onSubmit={() => make(row.id, insist).then(() => done)}
      onClose={onClose}
    >
      <Text size="sm">
        <b>{row.filename}</b>, uploaded {moment(row.created_at)} by {row.uploaded_by}.
      </Text>
      <List size="sm" spacing={4}>
        {effects.map((effect) => (
          <List.Item key={effect}>{effect}</List.Item>
        ))}
      </List>
      {step !== 'rerun' && <HeldByDeliveries import_id={row.id} />}
      {step === 'rerun' && older > 0 && (
        <Checkbox
          label={`Also apply the rows of ${counted(older, 'ISIN')} that are older than the records`}
          checked={insist === true}
          onChange={(event) => setInsist(event.currentTarget.checked)}
        />
      )}
    </FormDialog>
  );
}
