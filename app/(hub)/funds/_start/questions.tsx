import { Alert, Checkbox, CloseButton, Fieldset, Group, Text } from '@mantine/core';
import { useFocusWithin } from '@mantine/hooks';
import { IconCalculator } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { StartOutlook } from '@/lib/contract/endpoints/gaps';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { FieldInput } from '../../_parts/field-input';
import { counted } from '../../_parts/wording';
import type { DefaultsChoice } from './defaults-choice';
import classes from './start.module.css';
import type { Start } from './use-start';

interface QuestionsProps {
  outlook: StartOutlook;
  start: Start;
  defaults: DefaultsChoice;
}

function Question({ field, outlook, start, defaults }: QuestionsProps & { field: FieldInfo }): ReactElement {
  const { ref, focused } = useFocusWithin();
  const text = start.answers.find((answer) => answer.field.key === field.key)?.text ?? '';
  const refusal = outlook.refused.find((refused) => refused.field === field.key)?.message;
  const lacking = outlook.remaining.find((gap) => gap.field.key === field.key)?.isins;
  const reached = outlook.answers.find((answer) => answer.field === field.key)?.isins;
  const isAnswered = text !== '';
  const isPreviewed = isAnswered && start.isCurrent && !refusal;

  return (
    <div className={classes.input} ref={ref}>
      <Text size="sm" lh={1.3} style={{ alignSelf: 'end' }} title={field.code}>
        {field.label}
      </Text>
      <div>
        <FieldInput
          size="xs"
          field={field}
          value={text}
          error={isAnswered && !focused && refusal?.replace(`${field.label}: `, '')}
          onChange={(next) => start.answer({ field, text: next })}
        />
      </div>
      <Group justify="space-between" gap={4} wrap="nowrap" align="flex-start" mih={18}>
        <Text fz={11} c="dimmed">
          {field.code.split('_')[0]}
          {lacking && !isAnswered && outlook.isins > 1 && ` · ${counted(lacking, 'ISIN')}`}
          {isPreviewed && reached === 0 && ' · not used: there is a value already'}
          {isPreviewed && Boolean(reached) && outlook.isins > 1 && ` · goes to ${counted(reached ?? 0, 'ISIN')}`}
          {lacking && isPreviewed && ` · ${counted(lacking, 'ISIN')} with a value to correct on the fund’s page`}
        </Text>
        {isAnswered && (
          <Group gap={6} wrap="nowrap" flex="none">
            {defaults.isOn && (
              <Checkbox
                size="xs"
                label="Default"
                aria-label={`Default: ${field.label}`}
                checked={defaults.has(field)}
                onChange={() => defaults.toggle(field)}
              />
            )}
            <CloseButton
              size="xs"
              aria-label={`Clear ${field.label}`}
              onClick={() => start.answer({ field, text: '' })}
            />
          </Group>
        )}
      </Group>
    </div>
  );
}

/** An input for each field that is missing. One that was answered stays, although it is no longer missing. */
export function Questions(props: QuestionsProps): ReactNode {
  const { remaining } = props.outlook;
  const calculated = remaining.filter(({ risk_system }) => risk_system).map(({ field }) => field.label);
  const asked = [...remaining.filter(({ risk_system }) => !risk_system), ...props.start.answers];
  const fields = [...new Map(asked.map(({ field }) => [field.key, field])).values()].sort((a, b) =>
    a.code.localeCompare(b.code),
  );
  if (fields.length + calculated.length === 0)
    return (
      <Text size="sm" c="dimmed">
        Nothing else is required.
      </Text>
    );

  return (
    <>
      {[...new Set(fields.map(({ section }) => section))].map((section) => (
        <Fieldset key={section} variant="unstyled" legend={section} classNames={{ legend: classes.legend }}>
          <div className={classes.inputs}>
            {fields
              .filter((field) => field.section === section)
              .map((field) => (
                <Question key={field.key} field={field} {...props} />
              ))}
          </div>
        </Fieldset>
      ))}
      {calculated.length > 0 && (
        <Alert
          role="note"
          color="gray"
          p="sm"
          icon={<IconCalculator size={18} aria-hidden />}
          title="Only a risk system can supply these"
        >
          <Text size="sm">{calculated.join(' · ')}</Text>
          <Text size="sm" mt={6}>
            They are calculated for each share class. Start without them, then ask for them with a request sheet.
          </Text>
        </Alert>
      )}
    </>
  );
}
