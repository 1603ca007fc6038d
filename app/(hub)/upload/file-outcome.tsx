import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import type { AuditTab } from '../_audit/audit-tabs';
import { Chip, QualityChip } from '../_parts/chips';
import { HeldQuestions } from '../_parts/held-questions';
import { ImportNotes, isDocument, isRejection } from '../_parts/import-notes';
import { Note, NoteButton } from '../_parts/note';
import { counted, DATA_TYPE_NAMES, figure } from '../_parts/wording';
import { ChangesDialog } from '../imports/changes-dialog';
import { ChangesForUsNote } from '../imports/changes-for-us';
import { FileIcon } from './file-icon';
import { SenderOffer } from './sender-offer';

export type OpenAudit = (id: string, tab?: AuditTab) => void;

function factsOf({ data_type, document_type, counts, ready_isins, validation_results }: FileResult): string {
  const facts = [
    data_type && DATA_TYPE_NAMES[data_type],
    document_type !== 'table' && document_type && `from a ${document_type}, which only fills gaps`,
    `${figure(ready_isins)} of ${counted(counts.isins, 'ISIN')} Ready`,
    counted(validation_results.total_issues, 'issue'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** The commonest error, so that "0 of 175 Ready" comes with its cause. */
function Obstacle({ file, onFix }: { file: FileResult; onFix: () => void }): ReactNode {
  const [first, ...others] = file.validation_results.validation_errors.filter(
    (issue) => issue.severity === 'error' && !isRejection(issue),
  );
  if (!first) return null;
  return (
    <Note severity="error" action={<NoteButton onClick={onFix}>See issues</NoteButton>}>
      {first.title}: <b>{first.label}</b> ({counted(first.count, 'row')})
      {others.length > 0 && `, and ${counted(others.length, 'other error')}`}.
    </Note>
  );
}

/** How many cells of stored records the file filled, changed or cleared, with a link to the list. */
function Changes({ id, file: { filename, counts } }: { id: string; file: FileResult }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { values_filled: filled, values_changed: changed, values_cleared: cleared } = counts;
  const effects = [
    filled > 0 && `${counted(filled, 'gap')} filled`,
    changed > 0 && `${counted(changed, 'value')} changed`,
    cleared > 0 && `${counted(cleared, 'value')} cleared`,
  ].filter(Boolean);
  if (effects.length === 0) return null;
  return (
    <>
      <ChangesForUsNote id={id} onOpen={() => setOpen(true)} />
      <Note severity="info" action={<NoteButton onClick={() => setOpen(true)}>See changes</NoteButton>}>
        {effects.join(', ')} in records that you already had.
      </Note>
      {isOpen && <ChangesDialog row={{ id, filename, counts }} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What became of one file, and what it still needs from the user. */
export function FileOutcome({ file, onAudit }: { file: FileResult; onAudit: OpenAudit }): ReactElement {
  const { import_id: id, success } = file;
  return (
    <Group component="li" gap={10} wrap="nowrap" align="flex-start">
      <Box visibleFrom="sm" lh={0}>
        <FileIcon name={file.filename} />
      </Box>
      <Stack gap={8} flex={1} miw={0}>
        <Group justify="space-between" align="flex-start" gap="4px 12px">
          <Group gap="0 10px" align="baseline" flex="1 1 200px">
            <Text size="sm" fw={600}>
              {file.filename}
            </Text>
            {success && (
              <Text size="xs" c="dimmed">
                {factsOf(file)}
              </Text>
            )}
          </Group>
          <Group gap={8}>
            {success ? (
              <QualityChip score={file.validation_results.overall_quality} />
            ) : (
              <Chip color="red">Not saved</Chip>
            )}
            {success && id && (
              <Button
                size="compact-xs"
                h={24}
                variant="subtle"
                aria-label={`Review ${file.filename}`}
                onClick={() => onAudit(id)}
              >
                Review
              </Button>
            )}
          </Group>
        </Group>
        {file.error && <Text size="sm">{file.error}</Text>}
        {id && !success && (
          <Button size="xs" mr="auto" onClick={() => onAudit(id, 'mapping')}>
            Point at the ISIN column
          </Button>
        )}
        {id && success && (
          <>
            <Changes id={id} file={file} />
            <Obstacle file={file} onFix={() => onAudit(id)} />
            <ImportNotes importId={id} report={file} onReviewMappings={() => onAudit(id, 'mapping')} />
            {!isDocument(file) && <SenderOffer id={id} />}
            <HeldQuestions importId={id} report={file} />
          </>
        )}
      </Stack>
    </Group>
  );
}
