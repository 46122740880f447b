import { Group, Paper, Text } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { useState } from 'react';
import type { RuleView } from '#src/domain/rule-view.js';
import type { Category, Severity } from '#src/domain/category.js';
import { useAll } from '../api/queries.js';
import { count, plural, t } from '../language.js';
import { categoryName, channelName, productName, severityName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { Citations } from '../parts/Citations.js';
import { Empty } from '../parts/Empty.js';
import { HouseTag } from '../parts/HouseTag.js';
import { Line } from '../parts/Line.js';
import { Loaded } from '../parts/Loaded.js';
import { Paged } from '../parts/Records.js';
import { SearchBox } from '../parts/SearchBox.js';
import { Tag } from '../parts/Tag.js';

export const useRules = () => useAll<RuleView>('/v1/rules');

function Rule({ rule }: { rule: RuleView }) {
  const { id, title, severity, category, kind, house, explanation, suggestion, examples, citations } = rule;
  const reach = [...(rule.products ?? []).map(productName), ...(rule.channels ?? []).map(channelName)];
  return (
    <details className="entry">
      <summary>
        <Group component="span" display="inline-flex" gap={8} w="calc(100% - 24px)" ml={4}>
          <Tag tone={severity}>{severityName(severity)}</Tag>
          <Text span size="sm" fw={600} className="words">
            {title}
          </Text>
          <HouseTag house={house} />
          {kind === 'meaning' && category !== 'fact-mismatch' && (
            <Tag>{t('须由模型判断', 'Needs a model')}</Tag>
          )}
          <Text span size="xs" c="dimmed" ml="auto" visibleFrom="sm">
            {categoryName(category)}
          </Text>
        </Group>
      </summary>
      <Line label={t('问题', 'Why')}>{explanation}</Line>
      <Line label={t('建议', 'Fix')}>{suggestion}</Line>
      {reach.length > 0 && <Line label={t('适用', 'For')}>{reach.join(' · ')}</Line>}
      {examples.violating.length > 0 && (
        <Line label={t('违规', 'Bad')}>{examples.violating.slice(0, 3).join('\n')}</Line>
      )}
      {examples.lawful.length > 0 && (
        <Line label={t('合规', 'Fine')}>{examples.lawful.slice(0, 3).join('\n')}</Line>
      )}
      {(citations.length > 0 || house?.basis) && (
        <Line label={t('依据', 'Basis')}>
          {house?.basis}
          <Citations
            citations={citations.map((cited) => ({
              ...cited,
              item: cited.item ?? null,
              text: null,
              condition: null,
            }))}
          />
        </Line>
      )}
      <Line label={t('编号', 'Id')}>{id}</Line>
    </details>
  );
}

export function Rules() {
  const [words, setWords] = useState('');
  const [category, setCategory] = useState<Category | null>(null);
  const [severity, setSeverity] = useState<Severity | null>(null);
  const query = useRules();
  const matches = (rule: RuleView) =>
    rule.category === (category ?? rule.category) &&
    rule.severity === (severity ?? rule.severity) &&
    [rule.id, rule.title, rule.explanation, ...rule.examples.violating].some((text) => text.includes(words));
  const found = query.data?.filter(matches) ?? [];

  return (
    <Paper>
      <div className="filters" role="search">
        <SearchBox label={t('查找规则', 'Find a rule')} value={words} onSearch={setWords} />
        <Choice
          label={t('类别', 'Category')}
          none={t('全部', 'All')}
          options={categoryName.options()}
          value={category}
          onChange={setCategory}
        />
        <Choice
          label={t('严重程度', 'Severity')}
          none={t('全部', 'All')}
          options={severityName.options()}
          value={severity}
          onChange={setSeverity}
        />
        <Text size="sm" c="dimmed" ta="right" pb={8} role="status">
          {query.data && t(`${count(found.length)} 条规则`, plural(found.length, 'rule'))}
        </Text>
      </div>
      <Loaded query={query}>
        {() =>
          found.length === 0 ? (
            <Empty icon={IconSearchOff} title={t('没有符合条件的规则', 'No rule matches')} />
          ) : (
            <Paged key={[words, category, severity].join()} rows={found}>
              {(rules) => rules.map((rule) => <Rule key={rule.id} rule={rule} />)}
            </Paged>
          )
        }
      </Loaded>
    </Paper>
  );
}
