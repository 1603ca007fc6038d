import { Alert, Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { useChange } from '../_parts/use-action';
import classes from './admin.module.css';
import { onFirstClick } from './admin-table';

interface RowAction {
  /** Returns the text to show on success. */
  make: () => Promise<string>;
  /** Asked first, for a change that cannot simply be taken back. */
  confirm?: { question: string; label: string };
}

/** Makes the change that a row's button stands for. `notice` shows its question, then its outcome. */
export function useRowAction(failure: string): {
  start: (action: RowAction) => void;
  busy: boolean;
  notice: ReactNode;
} {
  const [asked, setAsked] = useState<RowAction>();
  const [done, setDone] = useState<string>();
  const { busy, error, run } = useChange(failure);

  function goAhead({ make }: RowAction): void {
    setAsked(undefined);
    void run(() => make().then(setDone));
  }

  function start(action: RowAction): void {
    setDone(undefined);
    if (action.confirm) setAsked(action);
    else goAhead(action);
  }

  const question = asked?.confirm && (
    <Alert key={asked.confirm.question} color="yellow" p="sm" data-question>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {asked.confirm.question}
      </Text>
      <Group gap="xs" mt="xs">
        <Button size="xs" color="red" onClick={onFirstClick(() => goAhead(asked))}>
          {asked.confirm.label}
        </Button>
        <Button size="xs" variant="default" autoFocus onClick={onFirstClick(() => setAsked(undefined))}>
          Cancel
        </Button>
      </Group>
    </Alert>
  );
  const outcome = error ?? done;
  const shown = question ?? (outcome && <OutcomeAlert ok={!error} text={outcome} />);
  return { start, busy, notice: shown && <div className={classes.notice}>{shown}</div> };
}
