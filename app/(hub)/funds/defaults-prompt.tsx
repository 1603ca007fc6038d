import { Alert, Button, Group, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { IconInfoCircle } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getDefaults, getGaps } from '@/lib/contract/endpoints/gaps';
import { counted, DATA_TYPE_NAMES, figure } from '../_parts/wording';
import { StartDialog } from './_start/start-dialog';
import type { StartTarget } from './_start/use-start';

/** Offers the firm's defaults to the ISINs that lack them, such as those new in this month's list. */
export function DefaultsPrompt(): ReactElement {
  const hasDefaults = Boolean(useAnswer(getDefaults, {}).data?.rows.length);
  const gaps = useAnswer(getGaps, hasDefaults ? { query: {} } : null).data;
  const [target, setTarget] = useState<StartTarget | null>(null);
  const [dismissed, setDismissed] = useSessionStorage({ key: 'defaults-prompt', defaultValue: '' });
  const offers = (hasDefaults && gaps?.standards.filter(({ lacking_defaults }) => lacking_defaults.total > 0)) || [];
  // Once dismissed, it comes back when the counts change.
  const counts = offers.map(({ data_type, lacking_defaults }) => `${data_type} ${lacking_defaults.total}`).join();

  return (
    <>
      {offers.length > 0 && counts !== dismissed && (
        <Alert
          role="status"
          p="sm"
          icon={<IconInfoCircle size={18} aria-hidden />}
          withCloseButton
          closeButtonLabel="Not now"
          onClose={() => setDismissed(counts)}
        >
          <Group gap="6px 12px">
            <Text size="sm">Some ISINs don’t have your firm’s defaults yet.</Text>
            {offers.map(({ data_type: dataType, lacking_defaults: { isins, total } }) => (
              <Button
                key={dataType}
                size="compact-sm"
                fz="xs"
                variant="default"
                onClick={() => setTarget({ dataType, isins })}
              >
                {`Start an ${DATA_TYPE_NAMES[dataType]} for ${total > isins.length ? `${figure(isins.length)} of ` : ''}${counted(total, 'ISIN')}`}
              </Button>
            ))}
          </Group>
        </Alert>
      )}
      {target && <StartDialog {...target} onClose={() => setTarget(null)} />}
    </>
  );
}
