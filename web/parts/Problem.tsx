import { notifications } from '@mantine/notifications';
import { Refusal } from '../api/client.js';
import { t } from '../language.js';
import { Notice } from './Notice.js';

export function headlineOf(error: Error): string {
  const headlines: Record<number, string> = {
    0: t('无法连接服务，请检查网络后重试', 'The service cannot be reached'),
    400: t('提交的内容有误', 'Something in the request is wrong'),
    401: t('登录已失效，请重新登录', 'You are no longer logged in'),
    403: t('没有权限执行此操作', 'You may not do this'),
    404: t('记录不存在，或无权查看', 'It does not exist, or is not yours to see'),
    409: t('与现有记录冲突', 'This conflicts with what is on record'),
    413: t('内容超出大小限制', 'It is too large'),
    415: t('不支持这种文件格式', 'This kind of file is not read'),
    429: t('操作过于频繁，请稍后再试', 'Too many attempts. Try again later'),
    503: t('服务暂时不可用，请稍后重试', 'The service is unavailable for now'),
  };
  return (error instanceof Refusal && headlines[error.status]) || t('出错了', 'Something went wrong');
}

export const Problem = ({ error }: { error: Error | null }) =>
  error && (
    <Notice tone="high" role="alert" title={headlineOf(error)}>
      <span className="words">{error.message}</span>
    </Notice>
  );

const closeButtonProps = () => ({ 'aria-label': t('关闭', 'Close') });

/** For an action that has no form to show its outcome in. */
export const announceProblem = (error: Error) =>
  void notifications.show({
    color: 'red',
    title: headlineOf(error),
    message: error.message,
    autoClose: 10_000,
    closeButtonProps: closeButtonProps(),
  });

export const announce = (message: string) =>
  void notifications.show({ title: message, message: null, closeButtonProps: closeButtonProps() });
