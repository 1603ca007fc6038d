'use client';

import { Checkbox, Group, Loader, Progress, Stack, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { type StartOutlook, startRecords } from '@/lib/contract/endpoints/gaps';
import { FormDialog } from '../../_parts/form-dialog';
import { Answered } from '../../_parts/states';
import { isClash, showClash } from '../../_parts/use-action';
import { counted, DATA_TYPE_NAMES, figure } from '../../_parts/wording';
import { useDefaultsChoice } from './defaults-choice';
import { Offers } from './offers';
import { Questions } from './questions';
import { type StartTarget, useStart } from './use-start';

function Part({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactElement {
  return (
    <Stack component="section" aria-label={title} gap="sm" mb="sm">
      <div>
        <Title order={3} fz={15}>
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </div>
      {children}
    </Stack>
  );
}

function Forecast({
  outlook: { ready, isins, remaining, refused },
  isCurrent,
}: {
  outlook: StartOutlook;
  isCurrent: boolean;
}): ReactElement {
  return (
    <Stack role="status" aria-busy={!isCurrent} gap={4} flex="1 1 260px" maw={420} mr="auto">
      <Group gap={8} wrap="nowrap">
        <Text size="sm" fw={600} textWrap="nowrap">{`${figure(ready)} of ${figure(isins)} will be Ready`}</Text>
        {refused.length > 0 ? (
          <Text size="xs" c="red">
            {counted(refused.length, 'answer')} to correct
          </Text>
        ) : (
          remaining.length > 0 && (
            <Text size="xs" c="dimmed">
              {counted(remaining.length, 'field')} missing
            </Text>
          )
        )}
        {!isCurrent && <Loader size={12} />}
      </Group>
      <Progress aria-hidden size={4} color="green.7" value={isins && (100 * ready) / isins} />
    </Stack>
  );
}

export function StartDialog({ onClose, ...target }: StartTarget & { onClose: () => void }): ReactElement {
  const { dataType, isins, isBegun } = target;
  const isOne = isins.length === 1;
  const name = DATA_TYPE_NAMES[dataType];
  const start = useStart(target);
  const defaults = useDefaultsChoice();
  const { preview, request, isCurrent } = start;
  const outlook = preview.data;
  const sections = request.sections ?? outlook?.sections.filter(({ on }) => on).map(({ key }) => key) ?? [];
  const hasSections = outlook !== undefined && outlook.sections.length > 0;

  async function submit(): Promise<string> {
    const usual = start.answers.filter(({ field }) => defaults.has(field)).map(({ field }) => field.key);
    const values = request.values.map((given) => ({ ...given, as_default: usual.includes(given.field) }));
    // The offers are named, so that only those on screen are taken.
    const offers = outlook?.offers.filter(start.isTaken).map(({ id }) => id);
    const body = { ...request, values, offers, expected: start.expected };
    const started = await call(startRecords, { params: { dataType }, body })
      .catch(showClash)
      .catch((cause: unknown) => {
        if (isClash(cause)) start.catchUp();
        throw cause;
      });
    return `${figure(started.ready)} of ${counted(started.isins, 'ISIN')} Ready in ${name}.`;
  }

  return (
    <FormDialog
      title={isBegun ? `Complete the ${name} of ${isins[0]}` : `Start an ${name} for ${counted(isins.length, 'ISIN')}`}
      action={isBegun ? 'Save' : `Start the ${name}`}
      size={900}
      disabled={!outlook || !isCurrent || outlook.refused.length > 0 || (hasSections && sections.length === 0)}
      status={outlook && !preview.error && <Forecast outlook={outlook} isCurrent={isCurrent} />}
      submitsOnEnter={false}
      closeOnEscape={start.answers.length === 0}
      onSubmit={submit}
      onClose={onClose}
    >
      <Answered answer={preview} failure="Failed to work out the start">
        {(shown) => (
          <>
            {hasSections && (
              <Part
                title="Sections to report"
                note={`Those that you tick are switched on${isOne ? '' : ' for every selected ISIN'}. Beyond that, only empty fields are filled.`}
              >
                <Checkbox.Group
                  aria-label="Sections to report"
                  value={sections}
                  onChange={start.setSections}
                  error={sections.length === 0 && 'Choose at least one section.'}
                >
                  <Group gap="8px 24px" mb={4} align="flex-start">
                    {shown.sections.map(({ key, title, overrules }) => (
                      <Checkbox
                        key={key}
                        value={key}
                        label={title}
                        description={
                          overrules > 0 &&
                          `Now switched off${isOne ? '' : ` for ${counted(overrules, 'ISIN')}`}. This turns it on.`
                        }
                      />
                    ))}
                  </Group>
                </Checkbox.Group>
              </Part>
            )}
            <Part
              title="Already known"
              note="These are copied once. For a value to arrive with each month’s file, map its column to further fields in the audit’s Schema Mapping."
            >
              <Offers offers={shown.offers} start={start} />
            </Part>
            <Part
              title="Still missing"
              note={`${isOne ? 'Leave out what you don’t know yet' : 'An answer goes to every selected ISIN that lacks the field, so leave out what differs between them'}. Some answers bring up further fields.`}
            >
              <Questions outlook={shown} start={start} defaults={defaults} />
              {start.answers.length > 0 && (
                <Checkbox
                  label="Save answers as the firm’s defaults"
                  description="Those ticked Default are offered to new ISINs. The manufacturer and the target market start ticked."
                  checked={defaults.isOn}
                  onChange={(event) => defaults.setOn(event.currentTarget.checked)}
                />
              )}
            </Part>
          </>
        )}
      </Answered>
    </FormDialog>
  );
}
