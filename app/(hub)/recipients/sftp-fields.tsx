import { Group, NumberInput, PasswordInput, Radio, Textarea, TextInput } from '@mantine/core';
import type { ChangeEvent, ReactElement } from 'react';
import type { Recipient, RecipientEdit } from '@/lib/contract/endpoints/recipients';

export type SftpForm = Record<
  'host' | 'username' | 'folder' | 'login' | 'password' | 'privateKey' | 'passphrase',
  string
> & {
  port: number | string;
};

export const sftpFormOf = (stored?: Recipient['sftp']): SftpForm => ({
  ...{ host: '', port: 22, username: '', folder: '', login: 'password', ...stored },
  ...{ password: '', privateKey: '', passphrase: '' },
});

/** An empty secret keeps the stored one only if that is of the chosen kind. */
export function sftpEditOf(form: SftpForm, stored?: Recipient['sftp']): RecipientEdit['sftp'] {
  const { host, port, username, folder, login, password, privateKey, passphrase } = form;
  const none = stored?.login === login ? null : '';
  const secret =
    login === 'key' ? { private_key: privateKey.trim() || none, passphrase } : { password: password || none };
  return { host, port: Number(port), username, folder, ...secret };
}

interface SftpFieldsProps {
  form: SftpForm;
  stored?: Recipient['sftp'];
  onChange: (form: SftpForm) => void;
}

export function SftpFields({ form, stored, onChange }: SftpFieldsProps): ReactElement {
  const text = (name: Exclude<keyof SftpForm, 'port'>) => ({
    value: form[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange({ ...form, [name]: target.value }),
  });
  const description =
    stored?.login === form.login
      ? 'Leave it empty to keep the stored one.'
      : 'It is stored encrypted, and never shown again.';
  return (
    <>
      <Group gap="xs" align="flex-end">
        <TextInput label="Server" placeholder="sftp.example.com" flex="3 1 180px" {...text('host')} />
        <NumberInput
          label="Port"
          w={84}
          hideControls
          allowDecimal={false}
          value={form.port}
          onChange={(port) => onChange({ ...form, port })}
        />
        <TextInput label="User name" autoComplete="off" flex="2 1 120px" {...text('username')} />
        <TextInput label="Folder" placeholder="The home folder" flex="2 1 120px" {...text('folder')} />
      </Group>
      <Radio.Group label="Log in with" value={form.login} onChange={(login) => onChange({ ...form, login })}>
        <Group mt={4}>
          <Radio value="password" label="A password" />
          <Radio value="key" label="A private key" />
        </Group>
      </Radio.Group>
      {form.login === 'password' ? (
        <PasswordInput
          label="SFTP password"
          description={description}
          autoComplete="new-password"
          {...text('password')}
        />
      ) : (
        <>
          <Textarea
            label="Private key"
            description={description}
            rows={3}
            spellCheck={false}
            autoComplete="off"
            {...text('privateKey')}
          />
          <PasswordInput label="Its passphrase, if any" autoComplete="new-password" {...text('passphrase')} />
        </>
      )}
    </>
  );
}
