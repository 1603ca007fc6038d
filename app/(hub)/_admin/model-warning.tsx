import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { getModelStatus } from '@/lib/contract/endpoints/firms';

export function ModelWarning(): ReactNode {
  const { data } = useAnswer(getModelStatus, {});
  if (!data?.is_unknown) return null;
  return (
    <Alert color="yellow" icon={<IconAlertTriangle size={20} />}>
      The AI service does not know the model "{data.name}", so columns are mapped without it. It may have been retired.
      Ask whoever runs this Data Hub to change the setting AI_MODEL.
    </Alert>
  );
}
