import { Autocomplete, Box, Button, Group, Modal, NumberInput, Paper, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactElement, useState } from 'react';
import { errorText } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { type MappingEdit, previewMapping } from '@/lib/contract/endpoints/mappings';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import type { QuestionView, ReadingChoiceView } from '@/lib/contract/schemas/mapping';
import { cut } from '@/lib/read/cut';
import type { FieldType } from '@/lib/standards/types';
import { FieldInput } from '../../_parts/field-input';
import { FieldSelect } from '../../_parts/field-select';
import { HeldQuestion } from '../../_parts/held-question';
import type { MappedColumn } from '../../_parts/mapped-columns';
import { useChange } from '../../_parts/use-action';
import { type FieldKey, fieldByKey, useFields } from '../../_parts/use-fields';
import { inCell } from '../../_parts/wording';
import { DialogFooter } from '../dialog-footer';
import { EntryList } from './entry-list';
import { Effects } from './mapping-effects';
import { ReadingInputs } from './reading-inputs';
import { editFor, remap, seenOf, targetOf } from './remap';

/** Types whose values come from an ISO list, and not from the field's own codes. */
const LISTED_TYPES: FieldType[] = ['country', 'country3', 'currency', 'language', 'language3'];

type Translation = [source: string, value: string];

/** Only what the user touched is sent, so that a guess is never saved as if somebody had chosen it. */
interface Touched {
  confidence?: number | string;
  reading?: ReadingChoiceView;
  translations?: Translation[];
  also?: (FieldKey | null)[];
}

function editOf({ confidence, reading, translations, also }: Touched): Partial<MappingEdit> {
  return {
    ...reading,
    confidence: confidence === undefined || confidence === '' ? undefined : Number(confidence),
    translations: translations && Object.fromEntries(translations.filter(([source, value]) => source && value)),
    also: also?.flatMap((field) => (field ? { data_type: field.data_type, field: field.key } : [])),
  };
}

function Source({ column }: { column: MappedColumn }): ReactElement {
  return (
    <Paper p="sm" bg="var(--hub-page)" style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={600}>
        {cut(column.name, 200)}
      </Text>
      <Text size="sm">
        {column.sample_values.map((sample) => inCell(sample)).join(' · ') || 'The column has no values.'}
      </Text>
      <Text size="xs" c="dimmed" mt={4}>
        {column.quote ? `Page ${column.page}: “${column.quote}”` : `${column.reason} ${column.reading?.reason ?? ''}`}
      </Text>
    </Paper>
  );
}

interface MappingFormProps {
  source: ImportSummary;
  column: MappedColumn;
  /** Asked while the column has held values. */
  question?: QuestionView;
  /** The field to begin with, instead of the column's own. */
  proposed?: FieldKey;
  onClose: () => void;
}

function MappingForm({ source, column, question, proposed, onClose }: MappingFormProps): ReactElement {
  const first = targetOf(column);
  const [target, setTarget] = useState(proposed ?? first);
  const [editChoice, setEditChoice] = useState<MappingEdit['edits']>();
  const [touched, setTouched] = useState<Touched>({});
  const { busy, error, run } = useChange('Failed to save mapping edit');
  const fields = useFields().data;
  const field = fieldByKey(fields, target);
  const isSame = target?.data_type === first?.data_type && target?.key === first?.key;
  const present = isSame ? column : { confidence: 1, reading: null, also: [] };
  const translations = touched.translations ?? Object.entries(present.reading?.translations ?? {});
  const touch = (change: Touched): void => setTouched({ ...touched, ...change });

  const edit = editFor(source, column.name, target);
  const preview = useAnswer(previewMapping, { body: { ...edit, also: editOf(touched).also } });
  const effects = preview.isValidating || preview.error ? undefined : preview.data;
  const lacksChoice = Boolean(effects?.edits.count) && !editChoice;

  function retarget(chosen: FieldKey | null): void {
    setTarget(chosen);
    setEditChoice(undefined);
    // Another country or language is still the same field, and is read the same way.
    if (fieldByKey(fields, chosen) !== field) setTouched({});
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const body = { ...edit, ...editOf(touched), edits: editChoice, expected: seenOf(column, effects) };
    if (await run(() => remap(body))) onClose();
  }

  return (
    <form onSubmit={save}>
      <Stack gap="sm">
        <Source column={column} />
        {question && isSame && <HeldQuestion importId={source.id} question={question} />}
        <Group gap="sm" align="flex-end">
          <Box flex="1 1 300px">
            <FieldSelect
              label="Mapped to field"
              placeholder="No field. Search by name, key or code"
              preferred={source.data_type}
              value={target}
              onChange={retarget}
            />
          </Box>
          <NumberInput
            label="Confidence"
            w={110}
            min={0}
            max={1}
            step={0.1}
            decimalScale={2}
            disabled={!target}
            value={target ? (touched.confidence ?? present.confidence) : ''}
            onChange={(confidence) => touch({ confidence })}
          />
        </Group>
        {effects && (
          <Effects effects={effects} from={column.target_label} choice={editChoice} onChoose={setEditChoice} />
        )}
        {field && (
          <ReadingInputs
            field={field}
            reading={{ ...present.reading, ...touched.reading }}
            onChoose={(choice) => touch({ reading: { ...touched.reading, ...choice } })}
          />
        )}
        {field && (field.codes || LISTED_TYPES.includes(field.type) || translations.length > 0) && (
          <EntryList<Translation>
            label="Value translations"
            description="Say what the file’s own words mean in the standard."
            noun="translation"
            blank={['', '']}
            entries={translations}
            onChange={(changed) => touch({ translations: changed })}
          >
            {([text, value], change) => (
              <>
                <Autocomplete
                  label="The file says"
                  flex={1}
                  data={[...new Set(column.sample_values)]}
                  value={text}
                  onChange={(typed) => change([typed, value])}
                />
                <Box flex={1}>
                  <FieldInput
                    label="It means"
                    field={field}
                    value={value}
                    onChange={(meant) => change([text, meant])}
                  />
                </Box>
              </>
            )}
          </EntryList>
        )}
        {target && (
          <EntryList<FieldKey | null>
            label="Further fields"
            description="Fill other fields from the same column, also in another standard."
            noun="further field"
            blank={null}
            entries={touched.also ?? present.also}
            onChange={(also) => touch({ also })}
          >
            {(further, change) => <FieldSelect label="Also fill" value={further} onChange={change} />}
          </EntryList>
        )}
        <Text size="xs" c="dimmed">
          Saving runs the import again. Your firm’s next files are mapped the same way.
        </Text>
        <DialogFooter
          error={error ?? (preview.error ? errorText(preview.error, 'Failed to check the mapping') : null)}
          onCancel={onClose}
        >
          <Button type="submit" loading={busy} disabled={!effects || lacksChoice}>
            Save
          </Button>
        </DialogFooter>
      </Stack>
    </form>
  );
}

export function MappingDialog({
  column,
  ...form
}: Omit<MappingFormProps, 'column'> & { column?: MappedColumn }): ReactElement {
  return (
    <Modal
      opened={column !== undefined}
      onClose={form.onClose}
      title="Edit Mapping"
      size={680}
      transitionProps={{ exitDuration: 0 }}
    >
      {column && <MappingForm key={column.name} column={column} {...form} />}
    </Modal>
  );
}
