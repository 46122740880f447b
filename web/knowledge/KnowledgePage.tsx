import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { Page } from '../parts/Page.js';
import { Sections } from '../parts/Sections.js';
import { Documents } from './Documents.js';
import { HouseRules } from './HouseRules.js';
import { Regulations } from './Regulations.js';
import { Rules } from './Rules.js';
import { Search } from './Search.js';

export function KnowledgePage({ tab }: { tab: string | undefined }) {
  const reviewer = useRole('reviewer');
  return (
    <Page title={t('规则与法规', 'Knowledge')}>
      <Sections
        base="/knowledge"
        tab={tab}
        sections={[
          ['rules', t('规则', 'Rules'), Rules],
          ['regulations', t('法规', 'Regulations'), Regulations],
          ['search', t('检索', 'Search'), Search],
          ['documents', t('导入的文件', 'Documents'), Documents],
          reviewer && ['house-rules', t('内部规定', 'House rules'), HouseRules],
        ]}
      />
    </Page>
  );
}
