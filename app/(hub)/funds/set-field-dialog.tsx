import { Checkbox, Radio, Stack, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { CallError, call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type PresentValues, previewFields, updateFields } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { TRAITS } from '@/lib/standards/registry';
import { FieldInput } from '../_parts/field-input';
import { FieldSelect } from '../_parts/field-select';
import { FormDialog } from '../_parts/form-dialog';
import { Answered } from '../_parts/states';
import { showClash } from '../_parts/use-action';
import { shownValue } from '../_parts/value-editor';
import { counted, figure, inCell } from '../_parts/wording';

const isEditable = ({ editable }: FieldInfo): boolean => editable;

const MODES = [
  { mode: 'fill', label: 'Fill it where it is empty', action: 'Set the field' },
  { mode: 'replace', label: 'Set it everywhere, replacing other values', action: 'Set the field' },
  { mode: 'clear', label: 'Clear it', action: 'Clear the field' },
] as const;

function Present({
  field,
  present: { empty, filled, values },
}: {
  field: FieldInfo;
  present: PresentValues;
}): ReactElement {
  const others = filled - values.reduce((sum, { isins }) => sum + isins, 0);
  const parts = [
    ...values.map((it) => `${inCell(shownValue({ field, ...it }))} (${figure(it.isins)})`),
    ...(others > 0 ? [`other values (${figure(others)})`] : []),
    ...(empty > 0 ? [`empty (${figure(empty)})`] : []),
  ];
  return (
    <Text size="sm" role="status">
      <Text span inherit c="dimmed">
        Now:{' '}
      </Text>
      {parts.join(' · ')}
    </Text>
  );
}

export function SetFieldDialog({ isins, onClose }: { isins: string[]; onClose: () => void }): ReactElement {
  const [field, setField] = useState<FieldInfo | null>(null);
  const [text, setText] = useState('');
  const [{ mode, action }, setMode] = useState<(typeof MODES)[number]>(MODES[0]);
  // Set once the server has refused the text. Only an implausible value can then be confirmed.
  const [confirmed, setConfirmed] = useState<boolean>();
  const preview = useAnswer(previewFields, field && { body: { isins, data_type: field.data_type, field: field.key } });
  const present = field && !preview.isValidating && !preview.error ? preview.data : undefined;
  const reached = present && (mode === 'clear' ? 0 : present.empty) + (mode === 'fill' ? 0 : present.filled);
  const addsRow = field && mode === 'replace' && field.key === TRAITS[field.data_type].languageKey;
  function type(next: string): void {
    setText(next);
    setConfirmed(undefined);
  }

  async function save({ data_type, key, label }: FieldInfo): Promise<string> {
    const body = {
      isins,
      data_type,
      field: key,
      value: mode === 'clear' ? null : text,
      only_empty: mode === 'fill',
      confirmed,
      expected: present?.state,
    };
    const { updated } = await call(updateFields, { body }).catch((error: unknown) => {
      if (error instanceof CallError && error.status === 422) setConfirmed(false);
      return showClash(error);
    });
    return `${label} was ${mode === 'clear' ? 'cleared' : 'set'} for ${counted(updated, 'ISIN')}.`;
  }

  return (
    <FormDialog
      title={`Set a field for ${counted(isins.length, 'ISIN')}`}
      action={action}
      size={520}
      destructive={mode === 'clear'}
      disabled={!reached || (mode !== 'clear' && text.trim() === '')}
      status={reached !== undefined && <Text size="sm" fw={600} mr="auto">{`For ${counted(reached, 'ISIN')}`}</Text>}
      onSubmit={field && (() => save(field))}
      onClose={onClose}
    >
      <FieldSelect
        label="Field"
        value={field}
        filter={isEditable}
        onChange={(chosen) => {
          setField(chosen);
          if (chosen?.code !== field?.code) type('');
        }}
      />
      {field && (
        <Answered answer={{ ...preview, data: present }} failure="Failed to load the present values">
          {(shown) => <Present field={field} present={shown} />}
        </Answered>
      )}
      {field && mode !== 'clear' && <FieldInput field={field} label="Value" value={text} onChange={type} />}
      {confirmed !== undefined && mode !== 'clear' && (
        <Checkbox
          label="I have checked this value: take it even if it looks implausible"
          checked={confirmed}
          onChange={(event) => setConfirmed(event.currentTarget.checked)}
        />
      )}
      <Radio.Group
        aria-label="What to do"
        value={mode}
        onChange={(chosen) => setMode(MODES.find((option) => option.mode === chosen) ?? MODES[0])}
      >
        <Stack gap={8}>
          {MODES.map((option) => (
            <Radio key={option.mode} value={option.mode} label={option.label} />
          ))}
        </Stack>
      </Radio.Group>
      <Text size="xs" c="dimmed">
        {addsRow
          ? 'A language is added as a further row. It replaces none.'
          : 'Earlier values stay in each ISIN’s history, and can be restored.'}
      </Text>
    </FormDialog>
  );
}
