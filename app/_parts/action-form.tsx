'use client';

import { Button, Stack } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { errorText } from '@/lib/client/call';
import { type Outcome, OutcomeAlert } from './outcome';

/** A fault in what was typed. Without a message the form only stays open, as when it has just asked for more. */
export class InputError extends Error {}

/** The text in the form's field of that name. */
export type Fields = (name: string) => string;

interface Props {
  label: string;
  busyLabel?: string;
  /** Shown when the action fails and the server gave no text of its own. */
  failure: string;
  /** Returns the text to show on success, if any. */
  action: (field: Fields) => Promise<string | undefined>;
  /** What a success does to the form: empty it, or keep it locked while the page moves on. */
  afterwards?: 'clear' | 'lock';
  initial?: Outcome;
  /** A button as wide as its label, for a form that is one part of a panel. */
  isCompact?: boolean;
  children: ReactNode;
}

/** A form that runs one action and shows its outcome. Its inputs are uncontrolled, so early typing survives hydration. */
export function ActionForm({
  label,
  busyLabel,
  failure,
  action,
  afterwards,
  initial,
  isCompact,
  children,
}: Props): ReactNode {
  const isMounted = useMounted();
  const [state, setState] = useState<'open' | 'busy' | 'locked'>('open');
  const [outcome, setOutcome] = useState(initial);

  async function submit(form: HTMLFormElement): Promise<void> {
    const values = new FormData(form);
    setState('busy');
    setOutcome(undefined);
    try {
      const text = await action((name) => String(values.get(name) ?? ''));
      if (text) setOutcome({ ok: true, text });
      if (afterwards === 'clear') form.reset();
      setState(afterwards === 'lock' ? 'locked' : 'open');
    } catch (error) {
      setOutcome({ ok: false, text: error instanceof InputError ? error.message : errorText(error, failure) });
      setState('open');
    }
  }

  return (
    <form
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <Stack gap="sm">
        {children}
        {outcome?.text && <OutcomeAlert {...outcome} />}
        <Button
          type="submit"
          mt={4}
          mr={isCompact ? 'auto' : undefined}
          disabled={!isMounted || state !== 'open'}
          loading={state === 'busy' && !busyLabel}
        >
          {state === 'busy' ? (busyLabel ?? label) : label}
        </Button>
      </Stack>
    </form>
  );
}
