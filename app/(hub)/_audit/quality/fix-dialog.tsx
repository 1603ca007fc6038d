import { Button, Checkbox, Modal, Paper, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { applyFixes, getFixes, type ProposedFix } from '@/lib/contract/endpoints/audit';
import { FieldInput } from '../../_parts/field-input';
import { notify } from '../../_parts/notify';
import { Answered, Empty } from '../../_parts/states';
import { useChange } from '../../_parts/use-action';
import { counted, DATA_TYPE_NAMES, inCell } from '../../_parts/wording';
import { DialogFooter } from '../dialog-footer';
import classes from './quality.module.css';

interface PickedFix {
  id: string;
  value?: string;
}

function Changes({ kind, examples }: ProposedFix): ReactElement {
  const hasIsins = examples.some(({ isin }) => isin);
  return (
    <table className={classes.changes}>
      <thead>
        <tr>
          {hasIsins && <th>ISIN</th>}
          <th>Before</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        {examples.map(({ isin, before, after }) => (
          <tr key={`${isin} ${before}`}>
            {hasIsins && (
              <Text component="td" inherit ff="monospace" textWrap="nowrap">
                {isin}
              </Text>
            )}
            <td>{before === null ? 'empty' : inCell(before)}</td>
            <Text component="td" inherit fw={600}>
              {kind === 'take_side' ? after : inCell(after ?? 'empty')}
            </Text>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FixChoice({
  fix,
  pick,
  onPick,
}: {
  fix: ProposedFix;
  pick?: PickedFix;
  onPick: (pick?: PickedFix) => void;
}): ReactElement {
  const { id, kind, field } = fix;
  const isPicked = pick?.id === id;
  return (
    <div className={classes.fix}>
      <Checkbox
        label={
          <>
            <b>{field.label}:</b> {fix.title}
          </>
        }
        description={`${counted(fix.count, 'ISIN')} · ${DATA_TYPE_NAMES[field.data_type]}`}
        checked={isPicked}
        onChange={() => onPick(isPicked ? undefined : { id })}
      />
      <Stack ml={32} mt={6} align="flex-start">
        {kind === 'one_value' ? (
          <div style={{ width: 'min(320px, 100%)' }}>
            <FieldInput
              field={field}
              value={(isPicked && pick.value) || ''}
              onChange={(value) => onPick(value ? { id, value } : undefined)}
            />
          </div>
        ) : (
          <Changes {...fix} />
        )}
      </Stack>
    </div>
  );
}

function FixForm({
  importId,
  fixes,
  onClose,
}: {
  importId: string;
  fixes: ProposedFix[];
  onClose: () => void;
}): ReactElement {
  const [picks, setPicks] = useState(new Map<string, PickedFix | undefined>());
  const { busy, error, run } = useChange('Failed to apply the fixes');
  const groups = [...new Set(fixes.map(({ group }) => group))];
  const picked = fixes.filter(({ id, group }) => picks.get(group)?.id === id);
  const lacksValue = picked.find(({ kind, group }) => kind === 'one_value' && !picks.get(group)?.value);

  function apply(event: FormEvent): void {
    event.preventDefault();
    run(async () => {
      await call(applyFixes, {
        params: { id: importId },
        body: {
          fixes: picked.map(({ id, group, state }) => ({ id, value: picks.get(group)?.value, expected: state })),
        },
      });
      notify({ ok: true, text: `${counted(picked.length, 'fix', 'fixes')} applied.` });
      onClose();
    });
  }

  return (
    <form onSubmit={apply}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          Nothing changes until you pick it. Fixes in one box are alternatives.
        </Text>
        {groups.map((group) => (
          <Paper key={group} withBorder>
            {fixes
              .filter((fix) => fix.group === group)
              .map((fix) => (
                <FixChoice
                  key={fix.id}
                  fix={fix}
                  pick={picks.get(group)}
                  onPick={(pick) => setPicks(new Map(picks).set(group, pick))}
                />
              ))}
          </Paper>
        ))}
        <DialogFooter error={error} onCancel={onClose}>
          <Button type="submit" loading={busy} disabled={picked.length === 0 || lacksValue !== undefined}>
            {lacksValue
              ? 'A value is needed'
              : picked.length === 0
                ? 'Apply fixes'
                : `Apply ${counted(picked.length, 'fix', 'fixes')}`}
          </Button>
        </DialogFooter>
      </Stack>
    </form>
  );
}

function Fixes({ importId, onClose }: { importId: string; onClose: () => void }): ReactElement {
  const answer = useAnswer(getFixes, { params: { id: importId } });
  return (
    <Answered
      answer={{ ...answer, data: answer.isValidating ? undefined : answer.data }}
      failure="Failed to load the fixes"
    >
      {({ fixes }) =>
        fixes.length > 0 ? (
          <FixForm importId={importId} fixes={fixes} onClose={onClose} />
        ) : (
          <Empty
            title="No fix to propose"
            description="Any issue that remains needs a value from you. Open it and edit its rows."
          />
        )
      }
    </Answered>
  );
}

export function FixDialog({
  opened,
  ...fixes
}: {
  importId: string;
  opened: boolean;
  onClose: () => void;
}): ReactElement {
  return (
    <Modal opened={opened} onClose={fixes.onClose} title="Fix Issues" size={720}>
      <Fixes {...fixes} />
    </Modal>
  );
}
