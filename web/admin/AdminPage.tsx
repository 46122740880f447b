import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { Notice } from '../parts/Notice.js';
import { Page } from '../parts/Page.js';
import { Sections } from '../parts/Sections.js';
import { Audit } from './Audit.js';
import { RecordTables } from './RecordTables.js';
import { System } from './System.js';
import { Users } from './Users.js';

export function AdminPage({ tab }: { tab: string | undefined }) {
  return (
    <Page title={t('管理', 'Admin')}>
      {useRole('admin') ? (
        <Sections
          base="/admin"
          tab={tab}
          sections={[
            ['users', t('用户与密钥', 'Users and keys'), Users],
            ['audit', t('审计日志', 'Audit log'), Audit],
            ['records', t('个人记录', 'Records'), RecordTables],
            ['system', t('系统', 'System'), System],
          ]}
        />
      ) : (
        <Notice>{t('此页面仅对管理员开放。', 'This page is for admins.')}</Notice>
      )}
    </Page>
  );
}
