import { Button, Fieldset, Group, Radio, Select, Stack, TextInput } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { createRecipient, type Recipient, updateRecipient } from '@/lib/contract/endpoints/recipients';
import type { Selection } from '@/lib/contract/schemas/selection';
import { ALL_TRAITS, BASE_STANDARD } from '@/lib/standards/registry';
import { FormDialog } from '../_parts/form-dialog';
import { SelectionBuilder } from '../_parts/selection/selection-builder';
import { FileFields } from './file-fields';
import { fileOfKind } from './file-kinds';
import { SftpFields, sftpEditOf, sftpFormOf } from './sftp-fields';

const USUAL_KIND = (ALL_TRAITS.find(({ isTemplate }) => isTemplate) ?? BASE_STANDARD).id;

const SCHEDULES = [
  { value: '0', label: 'No schedule' },
  ...Array.from({ length: 30 }, (_, index) => ({
    value: String(index + 1),
    label: `On day ${index + 1} of each month`,
  })),
  { value: '31', label: 'On the last day of each month' },
];

/** Addresses as a mail program copies them: "Name <a@example.com>; b@example.com". */
const addressesIn = (text: string): string[] =>
  text
    .replace(/(?:"[^"]*"|[^,;<>@])*<([^<>]*)>/g, ' $1 ')
    .split(/[\s,;]+/)
    .filter(Boolean);

function Section({ legend, children }: { legend: string; children: ReactNode }): ReactElement {
  return (
    <Fieldset
      legend={legend}
      variant="unstyled"
      mt={6}
      miw={0}
      styles={{ legend: { fontWeight: 650, marginBottom: 6 } }}
    >
      <Stack gap="xs">{children}</Stack>
    </Fieldset>
  );
}

/** Adds a recipient, or changes the one given. */
export function RecipientDialog({ recipient, onClose }: { recipient?: Recipient; onClose: () => void }): ReactElement {
  const [name, setName] = useState(recipient?.name ?? '');
  const [selection, setSelection] = useState<Selection>(recipient?.selection ?? {});
  const [files, setFiles] = useState(
    (recipient?.files ?? [fileOfKind(USUAL_KIND)]).map((file, key) => ({ key, file })),
  );
  const [way, setWay] = useState(recipient?.sftp ? 'sftp' : 'link');
  const [emails, setEmails] = useState(recipient?.emails.join(', ') ?? '');
  const [sftp, setSftp] = useState(sftpFormOf(recipient?.sftp));
  const [day, setDay] = useState(recipient?.schedule_day ?? 0);

  async function save(): Promise<string> {
    const body = {
      name,
      selection,
      files: files.map(({ file }) => file),
      emails: way === 'link' ? addressesIn(emails) : recipient?.emails,
      sftp: way === 'sftp' ? sftpEditOf(sftp, recipient?.sftp) : null,
      schedule_day: day || null,
    };
    const saved = await (recipient
      ? call(updateRecipient, { params: { id: recipient.id }, body })
      : call(createRecipient, { body }));
    return `${saved.name} was saved.${saved.sftp && !saved.sftp.host_key ? ' Now test the connection.' : ''}`;
  }

  const addFile = (): void => setFiles([...files, { key: (files.at(-1)?.key ?? 0) + 1, file: fileOfKind(USUAL_KIND) }]);
  return (
    <FormDialog
      title={recipient ? 'Edit recipient' : 'Add a recipient'}
      action="Save"
      size={780}
      submitsOnEnter={false}
      closeOnEscape={false}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Name"
        maxLength={200}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Section legend="Share classes">
        <SelectionBuilder value={selection} onChange={setSelection} />
      </Section>
      <Section legend="Files">
        {files.map(({ key, file }, index) => (
          <FileFields
            key={key}
            label={`File ${index + 1}`}
            file={file}
            onChange={(next) => setFiles(files.with(index, { key, file: next }))}
            onRemove={files.length > 1 ? () => setFiles(files.toSpliced(index, 1)) : undefined}
          />
        ))}
        <Button variant="default" size="compact-sm" w="fit-content" onClick={addFile}>
          Add a file
        </Button>
      </Section>
      <Section legend="Sending">
        <Radio.Group aria-label="Send by" value={way} onChange={setWay}>
          <Group>
            <Radio value="link" label="By mailed link" />
            <Radio value="sftp" label="By SFTP" />
          </Group>
        </Radio.Group>
        {way === 'sftp' ? (
          <SftpFields form={sftp} stored={recipient?.sftp} onChange={setSftp} />
        ) : (
          <TextInput
            label="Email addresses"
            description="Separated by commas. Each gets a link of its own."
            value={emails}
            onChange={({ target }) => setEmails(target.value)}
          />
        )}
        <Select
          label="Prepare a draft"
          description="Your firm's users are mailed. A draft is never sent by itself."
          data={SCHEDULES}
          value={String(day)}
          onChange={(value) => value && setDay(Number(value))}
        />
      </Section>
    </FormDialog>
  );
}
