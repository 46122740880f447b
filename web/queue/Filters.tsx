import { Button } from '@mantine/core';
import { IconFilterOff, IconSearchOff } from '@tabler/icons-react';
import { useSearchParams } from 'wouter';
import { t } from '../language.js';
import { decisionName, productName, statusName, verdictGroupName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { DateInput } from '../parts/DateInput.js';
import { Empty } from '../parts/Empty.js';
import { SearchBox } from '../parts/SearchBox.js';

const NAMES = ['q', 'verdict', 'status', 'decision', 'product', 'submitter', 'since', 'until'] as const;
type Name = (typeof NAMES)[number];

/** The filters live in the address, so that Back returns to them and a link shares them. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const given = Object.fromEntries(NAMES.map((name) => [name, params.get(name)])) as Record<
    Name,
    string | null
  >;
  return {
    given,
    any: Object.values(given).some(Boolean),
    query: given.decision === 'none' ? { ...given, decision: null, signed: false } : given,
    setter: (name: Name) => (value: string | null) =>
      setParams(
        (before) => {
          if (value) before.set(name, value);
          else before.delete(name);
          return before;
        },
        { replace: true },
      ),
    clear: () => setParams({}, { replace: true }),
  };
}
type Props = { filters: ReturnType<typeof useFilters> };

/** The items of one batch share a submitter and a date, so `brief` leaves those out. */
export function Filters({ filters: { given, setter }, brief }: Props & { brief?: boolean }) {
  const choice = (name: Name) => ({ none: t('全部', 'All'), value: given[name], onChange: setter(name) });
  const search = (name: Name) => ({ value: given[name] ?? '', onSearch: setter(name) });
  const day = (name: Name, label: string) => (
    <DateInput
      label={label}
      value={given[name] ?? ''}
      onChange={({ target }) => setter(name)(target.value)}
    />
  );
  return (
    <div className="filters" role="search">
      <SearchBox label={t('文案包含', 'Words in the copy')} {...search('q')} />
      <Choice
        label={t('系统结论', "Machine's advice")}
        options={verdictGroupName.options()}
        {...choice('verdict')}
      />
      <Choice
        label={t('审核结论', 'Decision')}
        options={[{ value: 'none', label: t('待签署', 'Unsigned') }, ...decisionName.options()]}
        {...choice('decision')}
      />
      <Choice label={t('状态', 'Status')} options={statusName.options()} {...choice('status')} />
      {!brief && (
        <>
          <Choice label={t('产品类型', 'Product')} options={productName.options()} {...choice('product')} />
          <SearchBox label={t('送审人', 'Submitter')} leftSection={null} {...search('submitter')} />
          {day('since', t('起始日期', 'From'))}
          {day('until', t('截止日期', 'To'))}
        </>
      )}
    </div>
  );
}

export const NoMatch = ({ filters }: Props) => (
  <Empty icon={IconSearchOff} title={t('没有符合条件的记录', 'Nothing matches')}>
    <Button variant="default" leftSection={<IconFilterOff size={16} />} onClick={filters.clear}>
      {t('清除筛选', 'Clear the filters')}
    </Button>
  </Empty>
);
