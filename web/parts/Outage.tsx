import { t } from '../language.js';
import { Notice } from './Notice.js';

export const Outage = ({ message }: { message: string }) => (
  <Notice
    tone="medium"
    role="status"
    title={t('所依赖的服务暂时不可用，恢复后自动继续', 'Waiting out an outage. It will go on by itself')}
  >
    {message}
  </Notice>
);
