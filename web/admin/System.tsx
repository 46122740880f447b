import { Anchor, Paper } from '@mantine/core';
import { t } from '../language.js';
import { useStatus } from '../login/session.js';
import { depthName } from '../names.js';
import { Facts } from '../parts/Facts.js';
import { Loaded } from '../parts/Loaded.js';

const Outside = ({ href }: { href: string }) => (
  <Anchor href={href} target="_blank" rel="noreferrer" inherit>
    {href}
  </Anchor>
);

export function System() {
  const none = t('未配置', 'Not configured');
  return (
    <Paper p="md">
      <Loaded query={useStatus()}>
        {({
          version,
          rules,
          defaultDepth,
          model,
          visionModel,
          embeddingModel,
          store,
          retrieval,
          temporal,
        }) => (
          <Facts
            columns={3}
            facts={[
              [t('版本', 'Version'), version],
              [t('规则库', 'Rules'), `${rules.count} · ${rules.version}`],
              [t('默认审查深度', 'Default depth'), depthName(defaultDepth)],
              [t('模型', 'Model'), model ?? none],
              [t('视觉模型', 'Vision model'), visionModel ?? none],
              [t('向量模型', 'Embedding model'), embeddingModel ?? none],
              [t('数据库', 'Store'), store],
              [t('检索', 'Retrieval'), retrieval],
              ['Temporal', `${temporal.address} · ${temporal.namespace}`],
              ['Temporal UI', temporal.ui && <Outside href={temporal.ui} />],
              [t('API 说明', 'API'), <Outside key="api" href="/openapi.json" />],
            ]}
          />
        )}
      </Loaded>
    </Paper>
  );
}
