import { Checkbox, Radio, Stack, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { CallError, call } from '@/lib/client/call';
import { updateFields } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { FieldInput } from '../_parts/field-input';
import { FieldSelect } from '../_parts/field-select';
import { FormDialog } from '../_parts/form-dialog';
import { counted } from '../_parts/wording';

const isEditable = ({ editable }: FieldInfo): boolean => editable;

const MODES = [
  { mode: 'fill', label: 'Fill it where it is empty', action: 'Set the field' },
  { mode: 'replace', label: 'Set it everywhere, replacing other values', action: 'Set the field' },
  { mode: 'clear', label: 'Clear it', action: 'Clear the field' },
] as const;

export function SetFieldDialog({ isins, onClose }: { isins: string[]; onClose: () => void }): ReactElement {
  const [field, setField] = useState<FieldInfo | null>(null);
  const [text, setText] = useState('');
  const [{ mode, action }, setMode] = useState<(typeof MODES)[number]>(MODES[0]);
  // Set once the server has refused the text. Only an implausible value can then be confirmed.
  const [confirmed, setConfirmed] = useState<boolean>();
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
    };
    const { updated } = await call(updateFields, { body }).catch((error: unknown) => {
      if (error instanceof CallError && error.status === 422) setConfirmed(false);
      throw error;
    });
    return `${label} was ${mode === 'clear' ? 'cleared' : 'set'} for ${counted(updated, 'ISIN')}.`;
  }

  return (
    <FormDialog
      title={`Set a field for ${counted(isins.length, 'ISIN')}`}
      action={action}
      size={520}
      destructive={mode === 'clear'}
      disabled={mode !== 'clear' && text.trim() === ''}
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
        Earlier values stay in each ISIN’s history, and can be restored.
      </Text>
    </FormDialog>
  );
}
