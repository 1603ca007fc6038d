'use client';

import { Modal, Progress } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getAudit } from '@/lib/contract/endpoints/audit';
import { Answered } from '../_parts/states';
import { useOwnEscape } from '../_parts/use-own-escape';
import classes from './audit.module.css';
import { type AuditTab, AuditTabs } from './audit-tabs';
import { FileSwitch } from './file-switch';

interface AuditDialogProps {
  /** Null keeps the dialog closed. */
  importId: string | null;
  onClose: () => void;
  /** The tab to open on. An import that lacks its ISIN column always opens on Schema Mapping. */
  tab?: AuditTab;
}

function Audit({ firstId, firstTab }: { firstId: string; firstTab: AuditTab }): ReactElement {
  const [id, setId] = useState(firstId);
  const [tab, setTab] = useState(firstTab);
  const answer = useAnswer(getAudit, { params: { id } });
  const shown = answer.data?.import.id === id ? answer.data : undefined;
  return (
    <>
      <Modal.Header className={classes.header}>
        <Modal.Title fw={600} fz="lg">
          Audit
        </Modal.Title>
        <FileSwitch files={answer.data?.upload_files ?? []} id={id} onChange={setId} />
        <Modal.CloseButton aria-label="Close" />
        {/* After a fix, a large file takes seconds to show its new figures. */}
        {shown && answer.isValidating && (
          <Progress
            aria-label="Updating the audit"
            pos="absolute"
            inset="auto 0 0"
            size={3}
            radius={0}
            value={100}
            animated
          />
        )}
      </Modal.Header>
      <Modal.Body className={classes.body}>
        <Answered answer={{ ...answer, data: shown }} failure="Failed to load the audit">
          {(audit) => <AuditTabs key={id} audit={audit} tab={tab} onTab={setTab} />}
        </Answered>
      </Modal.Body>
    </>
  );
}

export function AuditDialog({ importId, onClose, tab = 'quality' }: AuditDialogProps): ReactElement {
  const isPhone = useMediaQuery('(max-width: 37.5em)');
  const content = useOwnEscape(onClose);

  return (
    <Modal.Root
      opened={importId !== null}
      onClose={onClose}
      size="100%"
      xOffset={16}
      yOffset={16}
      fullScreen={isPhone}
      closeOnEscape={false}
      transitionProps={{ transition: 'fade', exitDuration: 0 }}
    >
      <Modal.Overlay />
      <Modal.Content classNames={{ content: classes.dialog }} ref={content}>
        {importId && <Audit key={importId} firstId={importId} firstTab={tab} />}
      </Modal.Content>
    </Modal.Root>
  );
}
