import { t } from '../language.js';
import { Page } from '../parts/Page.js';
import { Sections } from '../parts/Sections.js';
import { Dismissals } from './Dismissals.js';
import { Reaudits } from './Reaudits.js';

export const InsightsPage = ({ tab }: { tab: string | undefined }) => (
  <Page title={t('复盘', 'Insights')}>
    <Sections
      base="/insights"
      tab={tab}
      sections={[
        ['rules', t('规则采纳情况', 'Rulings by rule'), Dismissals],
        ['reaudits', t('存量复审', 'Re-audits'), Reaudits],
      ]}
    />
  </Page>
);
