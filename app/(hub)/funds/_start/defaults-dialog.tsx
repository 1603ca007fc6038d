'use client';

import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type DefaultsEdit, type FirmDefaults, getDefaults, putDefaults } from '@/lib/contract/endpoints/gaps';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { TRAITS } from '@/lib/standards/registry';
import { FieldInput } from '../../_parts/field-input';
import { FieldSelect } from '../../_parts/field-select';
import { FormDialog } from '../../_parts/form-dialog';
import { Answered } from '../../_parts/states';
import { isClash } from '../../_parts/use-action';
import { useFields } from '../../_parts/use-fields';
import { DATA_TYPE_NAMES } from '../../_parts/wording';
import type { Answer } from './use-start';

const isOfTemplate = ({ data_type, editable }: FieldInfo): boolean => editable && TRAITS[data_type].isTemplate;
const nameOf = ({ data_type, label }: FieldInfo): string => `${label} · ${DATA_TYPE_NAMES[data_type]}`;

const asAnswers = ({ rows }: FirmDefaults): Answer[] => rows.map(({ field, value }) => ({ field, text: value }));
const asRows = (answers: Answer[]): DefaultsEdit['rows'] =>
  answers.map(({ field, text }) => ({ data_type: field.data_type, field: field.key, value: text }));

/** The user's own changes, made to the defaults that a colleague has saved since. */
function rebased(draft: Answer[], seen: Answer[], present: Answer[]): Answer[] {
  const textIn = (rows: Answer[], { field }: Answer): string | undefined =>
    rows.find((row) => nameOf(row.field) === nameOf(field))?.text;
  const isOwn = (row: Answer): boolean => textIn(draft, row) !== textIn(seen, row);
  return [...present.filter((row) => !isOwn(row)), ...draft.filter(isOwn)];
}

function DefaultRows({ rows, onChange }: { rows: Answer[]; onChange: (rows: Answer[]) => void }): ReactElement {
  const isNew = (field: FieldInfo): boolean => rows.every((row) => nameOf(row.field) !== nameOf(field));
  const suggested = useFields().data?.filter(
    (field) => TRAITS[field.data_type].suggestedDefaults?.includes(field.key) && isNew(field),
  );
  function add(field: FieldInfo | null): void {
    if (field && isNew(field)) onChange([...rows, { field, text: '' }]);
  }

  return (
    <>
      {rows.map((row) => (
        <Group key={nameOf(row.field)} align="flex-end" gap={8} wrap="nowrap">
          <div style={{ flex: 1, minWidth: 0 }}>
            <FieldInput
              field={row.field}
              label={nameOf(row.field)}
              value={row.text}
              onChange={(text) => onChange(rows.map((other) => (other === row ? { ...row, text } : other)))}
            />
          </div>
          <ActionIcon
            size={36}
            variant="subtle"
            color="gray"
            aria-label={`Remove ${nameOf(row.field)}`}
            onClick={() => onChange(rows.filter((other) => other !== row))}
          >
            <IconTrash size={16} />
          </ActionIcon>
        </Group>
      ))}
      <FieldSelect key={rows.length} label="Add a field" value={null} filter={isOfTemplate} onChange={add} />
      <Group gap={6}>
        {suggested?.map((field) => (
          <Button
            key={nameOf(field)}
            size="compact-sm"
            fz="xs"
            variant="light"
            leftSection={<IconPlus size={12} aria-hidden />}
            onClick={() => add(field)}
          >
            {nameOf(field)}
          </Button>
        ))}
      </Group>
    </>
  );
}

export function DefaultsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const saved = useAnswer(getDefaults, {});
  const [draft, setDraft] = useState<Answer[]>();
  const seen = saved.data ? asAnswers(saved.data) : [];

  async function save(): Promise<string> {
    await call(putDefaults, { body: { rows: asRows(draft ?? []), expected: asRows(seen) } }).catch(
      async (cause: unknown) => {
        const present = isClash(cause) && (await saved.mutate());
        if (present) setDraft(rebased(draft ?? [], seen, asAnswers(present)));
        throw cause;
      },
    );
    return 'The defaults were saved.';
  }

  return (
    <FormDialog
      title="Firm defaults"
      action="Save"
      size={600}
      disabled={!draft}
      submitsOnEnter={false}
      onSubmit={save}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        What most of your share classes have in common, such as the manufacturer and the usual target market. These
        values are offered when you start a template. Saving them changes no record.
      </Text>
      <Answered
        answer={{ ...saved, data: saved.isValidating && !draft ? undefined : saved.data }}
        failure="Failed to load the defaults"
      >
        {(defaults) => <DefaultRows rows={draft ?? asAnswers(defaults)} onChange={setDraft} />}
      </Answered>
    </FormDialog>
  );
}
