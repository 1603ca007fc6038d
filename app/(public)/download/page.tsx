import { Button, Paper, Stack, Text } from '@mantine/core';
import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { counted, fileSize } from '@/app/(hub)/_parts/wording';
import type { LinkedDelivery } from '@/lib/contract/endpoints/deliveries';
import { linkedDelivery } from '@/lib/deliveries/open-link';
import { AuthCard } from '../_parts/auth-card';
import { checkLink } from '../_parts/link-check';
import { type QueryProps, queryValue } from '../_parts/query';

export const metadata: Metadata = { title: 'Download', robots: { index: false } };

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function FileOffer({ file, href }: { file: LinkedDelivery['files'][number]; href: string }): ReactElement {
  return (
    <Paper withBorder p="sm" style={{ overflowWrap: 'anywhere' }}>
      <Stack gap={6}>
        <Text size="sm">
          <b>{file.name}</b> {counted(file.isins, 'ISIN')}, {fileSize(file.size)}
        </Text>
        <Text fz={11} ff="monospace" c="dimmed">
          SHA-256 {file.sha256}
        </Text>
        <Button component="a" href={href} rel="nofollow" aria-label={`Download ${file.name}`}>
          Download
        </Button>
      </Stack>
    </Paper>
  );
}

export default async function DownloadPage(props: QueryProps): Promise<ReactNode> {
  const token = (await queryValue(props, 'token')) ?? 'none';
  const { found, refusal } = await checkLink(token, linkedDelivery);
  if (!found) {
    return (
      <AuthCard title="Nothing to download" links={{}}>
        <OutcomeAlert ok={false} text={refusal ?? 'The link could not be checked. Please try again in a moment.'} />
      </AuthCard>
    );
  }
  const { firm, approved_at, expires_at, is_correction, is_corrected, reason, changes_only, files } = found;
  return (
    <AuthCard
      title={`${is_correction ? 'Corrected fund data' : 'Fund data'} from ${firm}`}
      lead={`Sent on ${DAY.format(new Date(approved_at))}. This link expires on ${DAY.format(new Date(expires_at))}. The sender sees each download.`}
      links={{}}
    >
      {is_corrected && (
        <OutcomeAlert ok={false} text="The sender has corrected these files since. Look for the later delivery too." />
      )}
      {reason && <Text size="sm">Reason: {reason}</Text>}
      {changes_only && (
        <Text size="sm">
          These files hold only the share classes that were added or changed. Keep your data for the others.
        </Text>
      )}
      {files.map((file, index) => (
        <FileOffer key={file.name} file={file} href={`/api/download/${index}?token=${encodeURIComponent(token)}`} />
      ))}
    </AuthCard>
  );
}
