import { Button, Group, Stack, Text } from '@mantine/core';
import { IconBuildingBank } from '@tabler/icons-react';
import type { HouseRule, HouseRules as House } from '#src/domain/house-rules.js';
import { formOf, send } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { severityName } from '../names.js';
import { Confirm } from '../parts/Confirm.js';
import { Empty } from '../parts/Empty.js';
import { Loaded } from '../parts/Loaded.js';
import { Opener } from '../parts/Opener.js';
import { Panel } from '../parts/Page.js';
import { type Column, Paged, Records } from '../parts/Records.js';
import { Tag } from '../parts/Tag.js';
import { UploadDialog } from '../parts/UploadDialog.js';
import { amend, HOUSE_RULES } from './house.js';
import { HouseRuleDialog, SeverityDialog } from './HouseDialogs.js';
import { useRules } from './Rules.js';

interface Props {
  house: House;
  admin: boolean;
}

const columns = (): Column<HouseRule>[] => [
  {
    title: t('规则', 'Rule'),
    cell: ({ title, basis }) => (
      <>
        <b>{title}</b>
        <Text size="xs" c="dimmed">
          {basis}
        </Text>
      </>
    ),
  },
  {
    title: t('用语', 'Wording'),
    cell: ({ words, patterns = [], notice = [] }) => (
      <Text size="sm" lineClamp={3}>
        {[...words, ...patterns, ...notice].join('、')}
      </Text>
    ),
  },
  {
    title: t('严重程度', 'Severity'),
    width: 110,
    cell: ({ severity }) => <Tag tone={severity}>{severityName(severity)}</Tag>,
  },
];

const changing = (house: House): Column<HouseRule> => ({
  title: t('操作', 'Actions'),
  width: 160,
  cell: (rule) => (
    <Group gap={2}>
      <Opener quiet label={t('编辑', 'Edit')}>
        {(close) => <HouseRuleDialog {...{ house, rule }} onClose={close} />}
      </Opener>
      <Confirm
        action={t('删除', 'Delete')}
        warning={t(`删除“${rule.title}”？`, `Delete "${rule.title}"?`)}
        changes="/v1/"
        change={() => amend(house, { rules: house.rules.filter((other) => other !== rule) })}
      />
    </Group>
  ),
});

const OwnRules = ({ house, admin }: Props) => (
  <Panel
    title={t('本机构的规则', "The firm's own rules")}
    actions={
      <>
        <Button component="a" href={`${HOUSE_RULES}/export`} download size="xs" variant="default">
          {house.revision > 0 ? t('导出表格', 'Export') : t('下载模板', 'Template')}
        </Button>
        {admin && (
          <>
            <Opener size="xs" variant="default" label={t('上传表格', 'Upload a sheet')}>
              {(close) => (
                <UploadDialog
                  title={t('上传表格', 'Upload a sheet')}
                  hint={t(
                    'Excel 或 CSV。上传后替换现有的全部内部规定',
                    'Excel or CSV. It replaces all the house rules',
                  )}
                  changes="/v1/"
                  upload={(files) => send('PUT', HOUSE_RULES, formOf(files))}
                  onClose={close}
                />
              )}
            </Opener>
            <Opener size="xs" label={t('添加禁用词', 'Ban words')}>
              {(close) => <HouseRuleDialog house={house} onClose={close} />}
            </Opener>
          </>
        )}
      </>
    }
  >
    <Paged rows={house.rules}>
      {(rows) => (
        <Records
          rows={rows}
          columns={admin ? [...columns(), changing(house)] : columns()}
          empty={
            <Empty
              icon={IconBuildingBank}
              title={t('还没有在此添加内部规定', 'No house rule has been added here')}
              hint={t(
                '命中时会注明是本机构规定，而非法律法规；升级后依然保留。',
                "Their findings are marked as the firm's and not as law. They outlast an upgrade.",
              )}
            />
          }
        />
      )}
    </Paged>
  </Panel>
);

function Severities({ house, admin }: Props) {
  const rules = useRules().data;
  const changed = Object.entries(house.severities);
  return (
    <Panel
      title={t('调整过严重程度的内置规则', 'Changed severities')}
      actions={
        admin && (
          <Opener size="xs" variant="default" label={t('调整严重程度', 'Change a severity')}>
            {(close) => <SeverityDialog house={house} onClose={close} />}
          </Opener>
        )
      }
    >
      {changed.map(([id, severity]) => (
        <Group key={id} className="entry" gap="xs" fz="sm">
          <Tag tone={severity}>{severityName(severity)}</Tag>
          {rules?.find((rule) => rule.id === id)?.title ?? id}
          {admin && (
            <Confirm
              ml="auto"
              action={t('恢复', 'Restore')}
              warning={t('恢复为内置的严重程度。', 'It goes back to its built-in severity.')}
              changes="/v1/"
              change={() =>
                amend(house, { severities: Object.fromEntries(changed.filter(([other]) => other !== id)) })
              }
            />
          )}
        </Group>
      ))}
      {changed.length === 0 && (
        <Text size="sm" c="dimmed" p="md">
          {t('没有调整。', 'None.')}
        </Text>
      )}
    </Panel>
  );
}

export function HouseRules() {
  const admin = useRole('admin');
  return (
    <Loaded query={useGet<House>(HOUSE_RULES)}>
      {(house) => (
        <Stack>
          <OwnRules {...{ house, admin }} />
          <Severities {...{ house, admin }} />
        </Stack>
      )}
    </Loaded>
  );
}
