'use client';

import { Group, Paper, Text, UnstyledButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { call } from '@/lib/client/call';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import type { ImportReport } from '@/lib/contract/schemas/import';
import { Note, NoteButton } from './note';
import classes from './parts.module.css';
import { Failure } from './states';
import { useChange } from './use-action';

const ORIGINS = { guessed: 'which is a guess', chosen: 'as chosen', remembered: 'as chosen for this layout before' };

/** Shows how a file that is not Unicode was read. One click on another reading runs the import again. */
export function EncodingChoice({
  importId,
  encoding,
}: Pick<ImportReport, 'encoding'> & { importId: string }): ReactNode {
  const [isChanging, setChanging] = useState(false);
  const { busy, running, error, run } = useChange('Failed to change the encoding');
  if (!encoding) return null;

  const isGuess = encoding.origin === 'guessed';
  const isOpen = isGuess || isChanging;
  const choose = (name: string): Promise<boolean> =>
    run(() => call(rerunImport, { params: { id: importId }, body: { encoding: name } }), name);
  const change = isOpen ? (
    <NoteButton
      loading={running === encoding.name}
      onClick={() => choose(encoding.name).then(() => setChanging(false))}
    >
      These letters are right
    </NoteButton>
  ) : (
    <NoteButton onClick={() => setChanging(true)}>Change encoding</NoteButton>
  );
  return (
    <>
      <Note severity={isGuess ? 'warning' : 'info'} action={change}>
        The file is not Unicode. It was read as {encoding.name}, {ORIGINS[encoding.origin]}: <b>{encoding.example}</b>
      </Note>
      {isOpen && (
        <Paper role="group" withBorder aria-label="Other encodings" p="xs">
          <Text size="xs" mb={6}>
            If those letters are wrong, pick the right reading. It is remembered for files of this layout.
          </Text>
          <Group gap={8} align="stretch">
            {encoding.alternatives.map(({ name, label, example }) => (
              <UnstyledButton key={name} className={classes.answer} disabled={busy} onClick={() => choose(name)}>
                <b>{running === name ? 'Applying…' : example}</b>
                <span className={classes.values}>
                  {label} ({name})
                </span>
              </UnstyledButton>
            ))}
          </Group>
        </Paper>
      )}
      <Failure message={error} />
    </>
  );
}
