'use client';

import { Modal, Stack } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import { listImports } from '@/lib/contract/endpoints/imports';
import { listSenders } from '@/lib/contract/endpoints/senders';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { AuditDialog } from '../_audit/audit-dialog';
import classes from '../_parts/lists.module.css';
import { NoDataYet } from '../_parts/no-data-yet';
import { PageHead } from '../_parts/page-head';
import { Pager } from '../_parts/pager';
import { Panel } from '../_parts/panel';
import { Answered } from '../_parts/states';
import { ChangesDialog } from './changes-dialog';
import { DocumentTable } from './document-table';
import { IMPORTS_PAGE } from './first-page';
import { ImportTable, type ImportTask } from './import-table';
import { JobsPanel } from './jobs-panel';
import { SenderDialog, Senders } from './senders';
import { StepDialog } from './step-dialog';

interface FirstAnswers {
  imports: AnswerOf<typeof listImports>;
  senders: AnswerOf<typeof listSenders>;
}

export function Imports({ first }: { first: FirstAnswers }): ReactElement {
  const [offset, setOffset] = useState(0);
  const imports = useAnswer(listImports, { query: { ...IMPORTS_PAGE, offset } }, first.imports);
  const senders = (useAnswer(listSenders, { query: {} }, first.senders).data ?? first.senders).rows;
  const [open, setOpen] = useState<{ task: ImportTask; row: ImportSummary } | null>(null);
  const [reviewed, setReviewed] = useState<string | null>(null);
  const close = (): void => setOpen(null);

  return (
    <Stack>
      <PageHead
        title="Imports"
        description="Every file that your firm has uploaded, and what it changed. Any of them can be undone."
      />
      <JobsPanel />
      {senders.length > 0 && <Senders rows={senders} />}
      <Panel title="Files" flush>
        <Answered answer={imports} failure="Failed to load the imports">
          {({ rows, total }) =>
            total === 0 ? (
              <NoDataYet
                icon={<IconHistory />}
                title="No imports yet"
                description="Each file is kept here with its audit and its changes."
              />
            ) : (
              <>
                <ImportTable rows={rows} onOpen={(task, row) => setOpen({ task, row })} />
                <div className={classes.foot}>
                  <Pager noun="imports" offset={offset} limit={IMPORTS_PAGE.limit} total={total} onChange={setOffset} />
                </div>
              </>
            )
          }
        </Answered>
      </Panel>
      {open?.task === 'documents' && (
        <Modal opened title="The PDFs of this upload" size={1000} closeOnEscape={false} onClose={close}>
          <DocumentTable uploadId={open.row.upload_id} onAudit={setReviewed} />
        </Modal>
      )}
      <AuditDialog
        importId={open?.task === 'audit' ? open.row.id : reviewed}
        tab={reviewed ? 'preview' : undefined}
        onClose={reviewed ? () => setReviewed(null) : close}
      />
      {open?.task === 'changes' && <ChangesDialog row={open.row} onClose={close} />}
      {open?.task === 'sender' && <SenderDialog row={open.row} onClose={close} />}
      {(open?.task === 'undo' || open?.task === 'rerun' || open?.task === 'erase') && (
        <StepDialog step={open.task} row={open.row} onClose={close} />
      )}
    </Stack>
  );
}
