import { ActionIcon } from '@mantine/core';
import { type Icon, IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';

interface RowButtonProps {
  /** Names the row too: "Edit Larch". */
  label: string;
  onClick: () => void;
}

const rowButton =
  (Picture: Icon) =>
  ({ label, onClick }: RowButtonProps): ReactElement => (
    <ActionIcon variant="subtle" color="gray" aria-label={label} onClick={onClick}>
      <Picture size={16} />
    </ActionIcon>
  );

export const EditButton = rowButton(IconPencil);
export const DeleteButton = rowButton(IconTrash);
