import { Alert, Button, Group, Modal, NumberInput, Radio, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactElement } from 'react';
import { call } from '@/lib/client/call';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { type getSettings, putSettings, type TransformationSettings } from '@/lib/contract/endpoints/uploads';
import type { EnhancementLevel } from '@/lib/map/types';
import { Failure } from '../_parts/states';
import { useChange } from '../_parts/use-action';

export type HubSettings = AnswerOf<typeof getSettings>;

const LEVELS: { value: EnhancementLevel; label: string; description: string }[] = [
  { value: 'minimal', label: 'Minimal', description: 'No model. The built-in matcher works alone.' },
  { value: 'moderate', label: 'Moderate', description: 'The model sees the columns that the matcher is unsure of.' },
  {
    value: 'aggressive',
    label: 'Aggressive',
    description: 'It also sees every column without an official header, and unknown list values.',
  },
];

const within =
  (max: number) =>
  (value: number | string): string | null =>
    value !== '' && Number(value) >= 0 && Number(value) <= max ? null : `Enter a number from 0 to ${max}.`;

interface SettingsFormProps {
  settings: HubSettings;
  onClose: () => void;
}

function SettingsForm({
  settings: { model_connected: hasModel, ...initialValues },
  onClose,
}: SettingsFormProps): ReactElement {
  const form = useForm({
    initialValues,
    validate: { confidence_threshold: within(1), quality_threshold: within(100) },
  });
  const { busy, error, run } = useChange('Failed to save the settings');

  async function save(values: TransformationSettings): Promise<void> {
    // A number input holds text while it ends in a zero or a point.
    const body = {
      ...values,
      confidence_threshold: Number(values.confidence_threshold),
      quality_threshold: Number(values.quality_threshold),
    };
    if (await run(() => call(putSettings, { body }))) onClose();
  }

  return (
    <form onSubmit={form.onSubmit(save)}>
      <Stack>
        <NumberInput
          label="AI Confidence Threshold"
          description="From 0 to 1. A mapping below it is offered to you, not applied."
          min={0}
          max={1}
          step={0.05}
          decimalScale={2}
          clampBehavior="none"
          {...form.getInputProps('confidence_threshold')}
        />
        <NumberInput
          label="Quality Score Threshold"
          description="From 0 to 100. A file that scores below it is flagged. Its rows are still saved."
          min={0}
          max={100}
          step={5}
          clampBehavior="none"
          {...form.getInputProps('quality_threshold')}
        />
        <Radio.Group label="AI Enhancement Level" {...form.getInputProps('enhancement_level')}>
          <Stack gap="xs" mt={8}>
            {LEVELS.map((level) => (
              <Radio key={level.value} {...level} />
            ))}
          </Stack>
        </Radio.Group>
        <Alert role="note" color="gray" p="sm">
          {hasModel
            ? 'The connected model sees'
            : 'No model is connected, so every level uses the built-in matcher. A connected model would see'}{' '}
          column headers and at most five short sample values a column, never the whole file.
        </Alert>
        <Failure message={error} />
        <Group justify="flex-end" gap={8}>
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" loading={busy}>
            Save
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

export function SettingsDialog({ opened, ...form }: SettingsFormProps & { opened: boolean }): ReactElement {
  return (
    <Modal opened={opened} onClose={form.onClose} title="Transformation Settings" size={520}>
      <SettingsForm {...form} />
    </Modal>
  );
}
