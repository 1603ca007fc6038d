import { Alert, Button, Chip as FilterChip, Group, Paper, Stack } from '@mantine/core';
import { IconFilePlus, IconLock, IconPlus } from '@tabler/icons-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Fund, FundRecordView } from '@/lib/contract/endpoints/funds';
import { TRAITS } from '@/lib/standards/registry';
import { RequestSheetButton } from '../../_parts/request-sheet-button';
import { ScenarioOffer } from '../../_parts/scenario-offer';
import { SearchBox } from '../../_parts/search-box';
import { Empty } from '../../_parts/states';
import { DATA_TYPE_NAMES } from '../../_parts/wording';
import { StartDialog } from '../_start/start-dialog';
import { AddFieldDialog, AddLanguageDialog } from './add-dialogs';
import { CELL_FILTERS, cellsOf, storedValue } from './cell-filters';
import { CellRow } from './cell-row';
import classes from './fund.module.css';
import { HistoryDrawer } from './history-drawer';
import { RecordDates } from './record-dates';
import { Contents, RecordSummary } from './record-summary';
import { SectionPanel } from './section-panel';
import { type Jump, useFolding } from './use-folding';
import { useSources } from './value-source';

interface RecordProps {
  fund: Fund;
  record: FundRecordView;
  jump: Jump | undefined;
  onJump: (to: string) => void;
}

function Fields({ fund, record, jump, onJump, onStart }: RecordProps & { onStart: () => void }): ReactElement {
  const { isin, closed } = fund;
  const { data_type, ready, has_record } = record;
  const folding = useFolding(record, jump);
  const { filter, search, sections } = folding;
  const isAllOpen = sections.every(folding.isOpen);
  const sourceOf = useSources(isin, record);
  const [isAdding, setAdding] = useState(false);
  const [historyKey, setHistoryKey] = useState<string>();
  const traced = cellsOf(record).find(({ field }) => field.key === historyKey);
  const { isTemplate, languageKey, whenClosed } = TRAITS[data_type];
  const AddDialog = isTemplate ? AddLanguageDialog : AddFieldDialog;

  return (
    <div className={classes.layout}>
      <div className={classes.side}>
        <RecordSummary record={record}>
          {!ready && !closed && isTemplate && (
            <Button size="xs" onClick={onStart}>{`Complete the ${DATA_TYPE_NAMES[data_type]}`}</Button>
          )}
          {!ready && !closed && has_record && <RequestSheetButton body={{ data_type, isins: [isin] }} />}
          {(!isTemplate || languageKey) && (
            <Button
              size="xs"
              variant="default"
              leftSection={<IconPlus size={14} aria-hidden />}
              onClick={() => setAdding(true)}
            >
              {isTemplate ? 'Add a language' : 'Add a field'}
            </Button>
          )}
        </RecordSummary>
        <Contents sections={sections} onJump={onJump} />
      </div>
      <Stack gap="xs">
        <ScenarioOffer of={{ isin }} dataType={data_type} />
        {closed && whenClosed && (
          <Alert role="note" color="gray" p="xs" icon={<IconLock size={18} aria-hidden />}>
            {`This share class is closed, so ${whenClosed}.`}
          </Alert>
        )}
        <RecordDates isin={isin} record={record} />
        <Group justify="space-between" gap="xs">
          <Group role="radiogroup" aria-label="Fields to show" gap={6}>
            {CELL_FILTERS.map((option) => (
              <FilterChip
                key={option.label}
                type="radio"
                name="fields"
                size="sm"
                radius="sm"
                variant="outline"
                checked={option === filter && !search.trim()}
                onChange={() => folding.show(option, '')}
              >
                {option.label}
              </FilterChip>
            ))}
          </Group>
          <Group gap={8} wrap="nowrap" w={{ base: '100%', sm: 'auto' }}>
            <SearchBox
              label="Search all fields"
              w={220}
              flex="1 1 auto"
              value={search}
              onChange={(text) => folding.show(filter, text)}
            />
            <Button
              size="xs"
              variant="default"
              w={104}
              px={0}
              flex="none"
              onClick={() => folding.setAllOpen(!isAllOpen)}
            >
              {isAllOpen ? 'Collapse all' : 'Expand all'}
            </Button>
          </Group>
        </Group>
        {sections.length === 0 && (
          <Paper withBorder radius="md">
            <Empty title="No field matches" />
          </Paper>
        )}
        {sections.map((section) => (
          <SectionPanel
            key={section.title}
            section={section}
            isOpen={folding.isOpen(section)}
            onToggle={() => folding.toggle(section)}
          >
            {section.cells.map((cell) => (
              <CellRow
                key={cell.field.key}
                fund={fund}
                cell={cell}
                source={sourceOf(cell)}
                onHistory={() => setHistoryKey(cell.field.key)}
              />
            ))}
          </SectionPanel>
        ))}
      </Stack>
      {isAdding && <AddDialog isin={isin} record={record} onAdded={onJump} onClose={() => setAdding(false)} />}
      {traced && <HistoryDrawer isin={isin} cell={traced} onClose={() => setHistoryKey(undefined)} />}
    </div>
  );
}

export function RecordView(props: RecordProps): ReactElement {
  const { fund, record } = props;
  const [isStarting, setStarting] = useState(false);
  const dataType = record.data_type;
  const name = DATA_TYPE_NAMES[dataType];
  const start = (): void => setStarting(true);
  const isins = useMemo(() => [fund.isin], [fund.isin]);
  // A switch that Data Hub set to Y, because its section has values, counts as on too.
  const stated = Object.fromEntries(
    cellsOf(record).map((cell) => [cell.field.key, cell.value === 'Y' ? 'Y' : (storedValue(cell) ?? '')]),
  );
  const target = { dataType, isins, stated, isBegun: record.has_record };
  return (
    <>
      {record.has_record || !TRAITS[dataType].isTemplate ? (
        <Fields {...props} onStart={start} />
      ) : (
        <Paper withBorder radius="md" py="lg">
          <Empty
            icon={<IconFilePlus />}
            title={`No ${name} for this ISIN yet`}
            description="Upload one, or start it from what the other standards and your firm’s defaults already know."
          >
            <Button size="xs" onClick={start}>{`Start an ${name}`}</Button>
          </Empty>
        </Paper>
      )}
      {isStarting && <StartDialog {...target} onClose={() => setStarting(false)} />}
    </>
  );
}
