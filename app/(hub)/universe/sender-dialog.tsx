import { Button, CloseButton, Group, Select, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { saveSender } from '@/lib/contract/endpoints/senders';
import { FREQUENCIES, type Frequency, type SenderDetails } from '@/lib/contract/schemas/sender';
import { FormDialog } from '../_parts/form-dialog';
import { inCell } from '../_parts/wording';

const MOST_CONTACTS = 10;

export const FREQUENCY_NAMES: Record<Frequency, string> = {
  daily: 'Every working day',
  weekly: 'Weekly',
  monthly: 'Monthly',
  quarterly: 'Quarterly',
  half_yearly: 'Twice a year',
  yearly: 'Yearly',
};

type Contact = SenderDetails['contacts'][number];

const NO_CONTACT: Contact = { name: '', email: '' };

interface SenderDialogProps extends SenderDetails {
  sender: string;
  onClose: () => void;
}

export function SenderDialog({ sender, onClose, ...stored }: SenderDialogProps): ReactElement {
  const [newName, setNewName] = useState(sender);
  const [contacts, setContacts] = useState(stored.contacts.length > 0 ? stored.contacts : [NO_CONTACT]);
  const [frequency, setFrequency] = useState(stored.frequency);
  const change = (at: number, part: Partial<Contact>): void =>
    setContacts(contacts.map((contact, index) => (index === at ? { ...contact, ...part } : contact)));
  async function save(): Promise<string> {
    const filled = contacts.filter(({ name, email }) => name.trim() || email.trim());
    await call(saveSender, { body: { sender, new_name: newName, frequency, contacts: filled } });
    return 'The sender was saved.';
  }
  return (
    <FormDialog title={inCell(sender)} action="Save" size={560} onSubmit={save} onClose={onClose}>
      <TextInput
        label="Sender's name"
        description="After a change, an upload or a list that gives the old name makes a new sender."
        maxLength={200}
        value={newName}
        onChange={({ target }) => setNewName(target.value)}
      />
      {contacts.map(({ name, email }, index) => (
        <Group key={index} gap="xs" align="flex-end" wrap="nowrap">
          <TextInput
            flex={3}
            type="email"
            data-autofocus={index === 0 || undefined}
            label={index === 0 ? 'Email' : 'Copy to'}
            value={email}
            onChange={({ target }) => change(index, { email: target.value })}
          />
          <TextInput
            flex={2}
            label="Name"
            maxLength={200}
            value={name}
            onChange={({ target }) => change(index, { name: target.value })}
          />
          <CloseButton
            mb={4}
            aria-label={`Remove contact ${index + 1}`}
            onClick={() => setContacts(contacts.toSpliced(index, 1))}
          />
        </Group>
      ))}
      <Button
        variant="subtle"
        size="compact-sm"
        mr="auto"
        disabled={contacts.length >= MOST_CONTACTS}
        onClick={() => setContacts([...contacts, NO_CONTACT])}
      >
        Add a contact
      </Button>
      <Select
        label="Files are expected"
        description="The sender is overdue when none has come in that time."
        placeholder="At no set time"
        clearable
        clearButtonProps={{ 'aria-label': 'At no set time' }}
        data={FREQUENCIES.map((value) => ({ value, label: FREQUENCY_NAMES[value] }))}
        value={frequency}
        onChange={setFrequency}
      />
    </FormDialog>
  );
}
