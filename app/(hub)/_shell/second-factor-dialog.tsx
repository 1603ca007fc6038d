import { Button, Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ActionForm, type Fields } from '@/app/_parts/action-form';
import { CodeInput, CurrentPasswordInput } from '@/app/_parts/credentials';
import { EnrolForm, RecoveryCodes } from '@/app/_parts/second-factor';
import { call } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';
import { type Proof, replaceRecoveryCodes, turnOffSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { notify } from '../_parts/notify';
import { useReloadUser, useUser } from './session';

const CHANGES = { renew: 'Make new recovery codes', move: 'Move to another app', off: 'Turn off' };

type Change = keyof typeof CHANGES;

function Overview({ onChoose }: { onChoose: (change: Change) => void }): ReactNode {
  const { recovery_codes_left: left, second_factor_required: isRequired } = useUser();
  const offered: Change[] = isRequired ? ['renew', 'move'] : ['renew', 'move', 'off'];
  return (
    <Stack gap="xs">
      <Text size="sm">
        Your second factor is on{isRequired && ', as your firm requires'}. Recovery codes left: {left}.
      </Text>
      {offered.map((change) => (
        <Button key={change} variant="default" onClick={() => onChoose(change)}>
          {CHANGES[change]}
        </Button>
      ))}
    </Stack>
  );
}

/** It is open while it is mounted. */
export function SecondFactorDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { has_second_factor: isOn } = useUser();
  const reloadUser = useReloadUser();
  const [change, setChange] = useState<Change>();
  const [codes, setCodes] = useState<string[]>();

  function finish(): void {
    reloadUser();
    void refreshAnswers();
    onClose();
  }

  async function submit(field: Fields): Promise<undefined> {
    const body: Proof = { password: field('password'), code: field('code') };
    if (change === 'renew') return void setCodes((await call(replaceRecoveryCodes, { body })).recovery_codes);
    notify({ ok: true, text: (await call(turnOffSecondFactor, { body })).message });
    finish();
  }

  function step(): ReactNode {
    if (codes) return <RecoveryCodes codes={codes} onDone={finish} />;
    if (!isOn || change === 'move') return <EnrolForm replaces={isOn} onEnrolled={setCodes} />;
    if (!change) return <Overview onChoose={setChange} />;
    return (
      <ActionForm label={CHANGES[change]} failure="Failed to change the second factor" action={submit}>
        <Text size="sm">
          {change === 'renew'
            ? 'Your present recovery codes will stop working.'
            : 'Your password alone will log you in.'}{' '}
          Your other sessions end.
        </Text>
        <CodeInput label="Code from the app, or a recovery code" autoFocus />
        <CurrentPasswordInput />
      </ActionForm>
    );
  }

  // Recovery codes stay until Done.
  return (
    <Modal
      opened
      onClose={onClose}
      title="Second factor"
      size="sm"
      closeOnClickOutside={false}
      closeOnEscape={!codes}
      withCloseButton={!codes}
    >
      {step()}
    </Modal>
  );
}
