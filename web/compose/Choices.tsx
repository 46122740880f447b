import { Checkbox, SimpleGrid, Stack, Textarea } from '@mantine/core';
import type { Depth } from '#src/domain/review.js';
import type { Channel, Product } from '#src/domain/scope.js';
import { t } from '../language.js';
import { useStatus } from '../login/session.js';
import { channelName, depthName, productName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { DateInput } from '../parts/DateInput.js';
import { useProducts } from '../products/products.js';

/** What a submitter may say about her copy. What she leaves out, the service decides. */
export interface Chosen {
  productId?: string | null;
  product?: Product | null;
  channel?: Channel | null;
  depth?: Depth | null;
  asOf?: string | null;
  excerpt?: boolean;
  instruction?: string | null;
}

export function DepthChoice({
  value,
  onChange,
}: {
  value: Chosen['depth'];
  onChange: (depth: Depth | null) => void;
}) {
  const status = useStatus().data;
  return (
    <Choice
      label={t('审查深度', 'Depth')}
      options={depthName.options().filter((depth) => depth.value === 'rules' || status?.model)}
      value={value ?? status?.defaultDepth}
      onChange={onChange}
    />
  );
}

interface Props {
  chosen: Chosen;
  /** What was said of the version being revised. The service keeps it where nothing else is chosen. */
  before?: Chosen;
  onChange: (chosen: Chosen) => void;
}

export function Choices({ chosen, before, onChange }: Props) {
  const asBefore = t('沿用上一版', 'As before');
  const products = useProducts().data ?? [];
  const status = useStatus().data;
  const set = (changes: Chosen) => onChange({ ...chosen, ...changes });
  return (
    <Stack gap="sm">
      {products.length > 0 && (
        <Choice
          label={t('对照产品条款', 'Check against a product')}
          none={
            products.some(({ id }) => id === before?.productId)
              ? t('沿用上一版，除非更改产品类型', 'As before, unless the kind changes')
              : t('不对照', 'None')
          }
          options={products.map(({ id, name }) => ({ value: id, label: name }))}
          value={chosen.productId}
          onChange={(productId) =>
            set({ productId, product: products.find(({ id }) => id === productId)?.kind })
          }
        />
      )}
      <SimpleGrid cols={2} spacing="sm">
        <Choice
          label={t('产品类型', 'Kind of product')}
          none={before?.product ? asBefore : t('自动识别', 'Detect')}
          options={productName.options()}
          value={chosen.product}
          disabled={products.some(({ id }) => id === chosen.productId)}
          onChange={(product) => set({ product })}
        />
        <Choice
          label={t('发布渠道', 'Channel')}
          none={before?.channel ? asBefore : t('未指定', 'Not given')}
          options={channelName.options()}
          value={chosen.channel}
          onChange={(channel) => set({ channel })}
        />
        <DepthChoice value={chosen.depth} onChange={(depth) => set({ depth })} />
        <DateInput
          label={t('法规基准日（默认今天）', 'Rules as of (or today)')}
          value={chosen.asOf ?? ''}
          onChange={({ target }) => set({ asOf: target.value || null })}
        />
      </SimpleGrid>
      {(chosen.depth ?? status?.defaultDepth ?? 'rules') !== 'rules' && (
        <Textarea
          label={t('送审要求（可选）', 'Instruction (optional)')}
          rows={1}
          maxLength={2000}
          resize="vertical"
          value={chosen.instruction ?? ''}
          onChange={({ target }) => set({ instruction: target.value || null })}
        />
      )}
      <Checkbox
        label={t('这是节选，不检查必要提示', 'An excerpt: do not check for required notices')}
        checked={chosen.excerpt ?? false}
        onChange={({ target }) => set({ excerpt: target.checked })}
      />
    </Stack>
  );
}
