import { Button } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';
import { Link, Route, Switch, useRoute } from 'wouter';
import { AdminPage } from './admin/AdminPage.js';
import { AskPage } from './ask/AskPage.js';
import { BatchesPage } from './batches/BatchesPage.js';
import { BatchPage } from './batches/BatchPage.js';
import { ComposePage, RevisePage } from './compose/ComposePage.js';
import { InsightsPage } from './insights/InsightsPage.js';
import { ReauditPage } from './insights/ReauditPage.js';
import { KnowledgePage } from './knowledge/KnowledgePage.js';
import { t, useLanguage } from './language.js';
import { Door } from './login/Door.js';
import { LoginPage } from './login/LoginPage.js';
import { SessionContext, useSessionQuery } from './login/session.js';
import { SetPasswordPage } from './login/SetPasswordPage.js';
import { Empty } from './parts/Empty.js';
import { Loaded } from './parts/Loaded.js';
import { Page } from './parts/Page.js';
import { ProductsPage } from './products/ProductsPage.js';
import { QueuePage } from './queue/QueuePage.js';
import { ReviewPage } from './review/ReviewPage.js';
import { Shell } from './shell/Shell.js';

const Pages = () => (
  <Switch>
    <Route path="/" component={ComposePage} />
    <Route path="/reviews" component={QueuePage} />
    <Route path="/reviews/:id">{({ id }) => <ReviewPage key={id} id={id} />}</Route>
    <Route path="/reviews/:id/revise">{({ id }) => <RevisePage key={id} id={id} />}</Route>
    <Route path="/batches" component={BatchesPage} />
    <Route path="/batches/:id">{({ id }) => <BatchPage key={id} id={id} />}</Route>
    <Route path="/ask/:id?">{({ id }) => <AskPage id={id} />}</Route>
    <Route path="/products" component={ProductsPage} />
    <Route path="/knowledge/:tab?">{({ tab }) => <KnowledgePage tab={tab} />}</Route>
    <Route path="/insights/reaudits/:id">{({ id }) => <ReauditPage key={id} id={id} />}</Route>
    <Route path="/insights/:tab?">{({ tab }) => <InsightsPage tab={tab} />}</Route>
    <Route path="/admin/:tab?">{({ tab }) => <AdminPage tab={tab} />}</Route>
    <Route>
      <Page title={t('页面不存在', 'No such page')}>
        <Empty icon={IconMapOff} title={t('这个地址没有内容', 'There is nothing at this address')}>
          <Button component={Link} href="/" variant="default">
            {t('回到首页', 'Go to the start')}
          </Button>
        </Empty>
      </Page>
    </Route>
  </Switch>
);

export function App() {
  useLanguage();
  const session = useSessionQuery();
  const [settingPassword] = useRoute('/set-password');

  if (settingPassword) return <SetPasswordPage />;
  if (session.data === null) return <LoginPage />;
  if (session.data === undefined)
    return (
      <Door title={t('正在连接', 'Connecting')}>
        <Loaded query={session}>{() => null}</Loaded>
      </Door>
    );
  return (
    <SessionContext key={session.data.user.id} value={session.data}>
      <Shell>
        <Pages />
      </Shell>
    </SessionContext>
  );
}
