import './compose.css';
import { Box, Button, Paper, Stack, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { faultIn, MAX_COPY_LENGTH, type Review } from '#src/domain/review.js';
import { formOf, post } from '../api/client.js';
import { count, t } from '../language.js';
import { useSession, useStatus } from '../login/session.js';
import { submitOnControlEnter } from '../parts/Dialog.js';
import { submitting } from '../parts/fields.js';
import { FileDrop } from '../parts/FileDrop.js';
import { Key } from '../parts/Key.js';
import { Loaded } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { Page, Panel } from '../parts/Page.js';
import { Problem } from '../parts/Problem.js';
import { useProducts } from '../products/products.js';
import { useReview } from '../review/review.js';
import { Choices, type Chosen } from './Choices.js';
import { Editor, type EditorHandle } from './Editor.js';
import { Hits, useHits } from './Hits.js';

const isBatch = (files: File[]) =>
  files.length > 1 || files.some(({ name }) => /\.(xls[xm]|[ct]sv|jsonl|ndjson)$/i.test(name));

/** Resolves to the page that shows what was submitted. */
async function submit(text: string, files: File[], chosen: Chosen, earlier?: Review) {
  const section = isBatch(files) && !earlier ? '/batches' : '/reviews';
  const fields = { ...chosen, ...(earlier && { revisionOf: earlier.id, ref: earlier.ref }) };
  const { id } = await post<{ id: string }>(
    `/v1${section}`,
    files.length > 0 ? formOf(files, fields) : { ...fields, text },
  );
  return `${section}/${id}`;
}

const chosenFor = ({ assumed, excerpt, registeredProduct }: Review): Chosen => ({
  ...assumed,
  excerpt,
  productId: registeredProduct?.id,
});

function Composer({ earlier }: { earlier?: Review }) {
  const [, navigate] = useLocation();
  const editor = useRef<EditorHandle>(null);
  const [text, setText, forget] = useSessionStorage({
    key: `copy:${useSession().user.id}:${earlier?.id ?? ''}`,
    defaultValue: earlier?.text.replace(/\r\n?/g, '\n') ?? '',
    getInitialValueInEffect: false,
  });
  const [files, setFiles] = useState<File[]>([]);
  const before = earlier && chosenFor(earlier);
  const [given, setChosen] = useState(before ?? {});
  // The product of an earlier version may have been deleted since.
  const deleted = useProducts().data?.every(({ id }) => id !== given.productId);
  const chosen = deleted ? { ...given, productId: null } : given;
  const screening = useHits(files.length > 0 ? '' : text, chosen);
  const request = useMutation({
    mutationFn: () => submit(text, files, chosen, earlier),
    onSuccess(page) {
      if (files.length === 0) forget();
      navigate(page);
    },
  });
  const noModel = useStatus().data?.model === null;
  const tooLong = text.length > MAX_COPY_LENGTH;
  const ready = !request.isPending && (files.length > 0 || faultIn({ text }) === null);

  return (
    <form
      className="columns composer"
      onKeyDown={submitOnControlEnter}
      onSubmit={submitting(() => ready && request.mutate())}
    >
      <Panel
        title={t('文案', 'Copy')}
        actions={
          files.length === 0 && (
            <Text size="sm" c={tooLong ? 'red' : 'dimmed'} className="figure">
              {tooLong && t('超出上限：', 'Over the limit: ')}
              {count(text.length)} / {count(MAX_COPY_LENGTH)}
            </Text>
          )
        }
      >
        <Box p="md">
          <FileDrop
            files={files}
            onChange={setFiles}
            multiple={!earlier}
            hint={t(
              '或拖入 Word、PDF、PPT、图片；多个文件或 Excel 清单按批量审查',
              'Or drop Word, PDF, PowerPoint or images. Several files, or a list, make a batch',
            )}
          >
            <div hidden={files.length > 0}>
              <Editor ref={editor} text={text} hits={screening.hits} onChange={setText} />
            </div>
          </FileDrop>
        </Box>
      </Panel>
      <Stack>
        <Paper p="md">
          <Stack gap="sm">
            <Choices chosen={chosen} before={before} onChange={setChosen} />
            {noModel && (
              <Notice>
                {t(
                  '未配置模型：只按规则筛查，不审语义。',
                  'No model is configured: rules are run, and meaning is not checked.',
                )}
              </Notice>
            )}
            <Problem error={request.error} />
            <Button
              type="submit"
              disabled={!ready}
              loading={request.isPending}
              aria-keyshortcuts="Control+Enter"
              rightSection={<Key>Ctrl Enter</Key>}
            >
              {isBatch(files) && !earlier
                ? t('提交批量审查', 'Submit as a batch')
                : t('提交审查', 'Submit for review')}
            </Button>
          </Stack>
        </Paper>
        {files.length === 0 && <Hits {...screening} onSelect={(span) => editor.current?.select(span)} />}
      </Stack>
    </form>
  );
}

export const ComposePage = () => (
  <Page title={t('送审', 'New review')}>
    <Composer />
  </Page>
);

export function RevisePage({ id }: { id: string }) {
  return (
    <Page
      title={t('修改后重新送审', 'Revise and resubmit')}
      about={t(
        '结果会列出哪些问题已改正、仍存在或新出现。',
        'The result will list what is fixed, what remains and what is new.',
      )}
    >
      <Loaded query={useReview(id)}>{(earlier) => <Composer earlier={earlier} />}</Loaded>
    </Page>
  );
}
