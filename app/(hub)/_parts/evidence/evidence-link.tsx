'use client';

import { Anchor, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { errorText, fetchFile } from '@/lib/client/call';
import { getOriginal } from '@/lib/contract/endpoints/imports';
import { downloadOriginal } from '../../imports/download-original';
import { useReturnFocus } from '../form-dialog';
import { Failure } from '../states';
import { drawPage, type Mark } from './draw-page';
import classes from './evidence.module.css';

interface Evidence {
  importId: string;
  /** The fact's name. */
  label: string;
  page: number;
  quote?: string | null;
}

function MarkedPage({ importId, page, quote }: Evidence): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [marks, setMarks] = useState<Mark[]>();
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    let isShown = true;
    fetchFile(getOriginal, { params: { id: importId } })
      .then((file) => (isShown && canvas.current ? drawPage(file, page, quote ?? '', canvas.current) : undefined))
      .then(setMarks, (cause: unknown) =>
        setError(errorText(cause, 'The page could not be shown. Download the PDF instead.')),
      );
    return () => {
      isShown = false;
    };
  }, [importId, page, quote]);
  useEffect(() => {
    if (marks)
      canvas.current?.parentElement?.querySelector('mark')?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }, [marks]);

  return (
    <Stack gap="xs">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Text size="sm" c="dimmed" lineClamp={3}>
          {quote && <q>{quote}</q>}
          {quote && marks?.length === 0 && ' These words could not be marked on the page.'}
        </Text>
        <Anchor component="button" size="sm" flex="none" onClick={() => downloadOriginal(importId)}>
          Download
        </Anchor>
      </Group>
      <Failure message={error} />
      {!marks && !error && <Loader size="sm" mx="auto" role="status" aria-label="Loading the page" />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <section className={classes.scroller} hidden={!marks} tabIndex={0} aria-label={`Page ${page}`}>
        <div className={classes.page}>
          <canvas ref={canvas} role="img" aria-label={`Page ${page} of the document`} />
          {marks?.map((mark, index) => (
            <mark key={index} style={mark} />
          ))}
        </div>
      </section>
    </Stack>
  );
}

function EvidenceDialog({ onClose, ...evidence }: Evidence & { onClose: () => void }): ReactElement {
  useReturnFocus();
  return (
    <Modal opened onClose={onClose} size={940} zIndex={400} title={`${evidence.label}, on page ${evidence.page}`}>
      <MarkedPage {...evidence} />
    </Modal>
  );
}

/** Opens the PDF page that a fact came from, with its words marked. */
export function EvidenceLink({ children, ...evidence }: Evidence & { children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Anchor
        component="button"
        type="button"
        inherit
        title={`Show the evidence for ${evidence.label}`}
        onClick={() => setOpen(true)}
      >
        {children}
      </Anchor>
      {isOpen && <EvidenceDialog {...evidence} onClose={() => setOpen(false)} />}
    </>
  );
}
