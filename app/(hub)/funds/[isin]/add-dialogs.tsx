import { Text, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { updateField } from '@/lib/contract/endpoints/coverage';
import type { FundRecordView } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { STANDARD_OF, TRAITS } from '@/lib/standards/registry';
import { FieldInput } from '../../_parts/field-input';
import { FieldSelect } from '../../_parts/field-select';
import { FormDialog } from '../../_parts/form-dialog';
import { showClash } from '../../_parts/use-action';
import { shownValue } from '../../_parts/value-editor';
import { Doubt } from '../../_parts/value-form';
import { inCell } from '../../_parts/wording';
import { cellsOf } from './cell-filters';

interface AddDialogProps {
  isin: string;
  record: FundRecordView;
  /** Gets the new cell's key. */
  onAdded: (key: string) => void;
  onClose: () => void;
}

export function AddFieldDialog({ isin, record, onAdded, onClose }: AddDialogProps): ReactElement {
  const [field, setField] = useState<FieldInfo | null>(null);
  const [text, setText] = useState('');
  const present = cellsOf(record).find(
    (cell) => cell.value !== null && cell.field.key.toLowerCase() === field?.key.toLowerCase(),
  );

  const [asked, setAsked] = useState<{ key: string; text: string; question: string }>();
  const question = asked?.key === field?.key && asked?.text === text ? asked.question : undefined;

  async function add({ data_type, key, label }: FieldInfo): Promise<string | undefined> {
    const edit = { data_type, isin, field: key, value: text, expected: present?.value ?? null, ...present?.address };
    const body = { ...edit, ask_first: true, confirmed: question !== undefined };
    const answer = await call(updateField, { body }).catch(showClash);
    if (answer.question) return void setAsked({ key, text, question: answer.question });
    onAdded(answer.field.key);
    return `${label} was saved.`;
  }

  return (
    <FormDialog
      title={`Add an ${STANDARD_OF[record.data_type]} field`}
      action={question ? 'Confirm value' : 'Save'}
      submitsOnEnter={!question}
      size={520}
      disabled={text.trim() === ''}
      onSubmit={field && (() => add(field))}
      onClose={onClose}
    >
      <FieldSelect
        label="Field"
        value={field}
        filter={({ data_type, editable }) => editable && data_type === record.data_type}
        onChange={(chosen) => {
          setField(chosen);
          if (chosen?.code !== field?.code) setText('');
        }}
      />
      {field && (
        <FieldInput
          field={field}
          label="Value"
          description={present && `This replaces ${inCell(shownValue(present))}`}
          value={text}
          onChange={setText}
        />
      )}
      <Doubt question={question} />
    </FormDialog>
  );
}

export function AddLanguageDialog({
  isin,
  record: { data_type, languages },
  onAdded,
  onClose,
}: AddDialogProps): ReactElement {
  const [text, setText] = useState('');
  const { recordName, languageKey = '' } = TRAITS[data_type];
  async function add(): Promise<string> {
    const { value, field } = await call(updateField, { body: { data_type, isin, field: languageKey, value: text } });
    onAdded(field.key);
    return `The ${recordName} has a row in ${value}.`;
  }
  return (
    <FormDialog title="Add a language" action="Add" disabled={text.trim() === ''} onSubmit={add} onClose={onClose}>
      <Text size="sm">
        The {recordName} has one row for each language, with its own narratives and links. All other values serve every
        language.
        {languages.length > 0 && ` So far: ${languages.join(', ')}.`}
      </Text>
      <TextInput
        data-autofocus
        label="Language"
        placeholder="Such as deu"
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
