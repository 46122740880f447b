import { Group, Paper, Text } from '@mantine/core';
import { IconPackage, IconPlus } from '@tabler/icons-react';
import { factLines, type RegisteredProduct } from '#src/domain/product.js';
import { formOf, post, send } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { t } from '../language.js';
import { useRole } from '../login/session.js';
import { productName } from '../names.js';
import { Confirm } from '../parts/Confirm.js';
import { Empty } from '../parts/Empty.js';
import { Opener } from '../parts/Opener.js';
import { Page } from '../parts/Page.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { Tag } from '../parts/Tag.js';
import { UploadDialog } from '../parts/UploadDialog.js';
import { ProductDialog } from './ProductDialog.js';
import { PRODUCTS } from './products.js';

function Actions({ product }: { product: RegisteredProduct }) {
  const path = `${PRODUCTS}/${product.id}`;
  return (
    <Group gap={2}>
      <Opener quiet label={t('编辑', 'Edit')}>
        {(close) => <ProductDialog product={product} onClose={close} />}
      </Opener>
      {product.terms ? (
        <Confirm
          color="ink"
          action={t('移除条款', 'Remove terms')}
          warning={t(
            `今后的审查不再检索“${product.terms.name}”。`,
            `Reviews will no longer search "${product.terms.name}".`,
          )}
          changes={PRODUCTS}
          change={() => send('DELETE', `${path}/terms`)}
        />
      ) : (
        <Opener quiet label={t('上传条款', 'Add terms')}>
          {(close) => (
            <UploadDialog
              title={t('上传条款', 'Add the terms')}
              hint={t('Word、PDF 或文本文件，供模型审查时检索', 'Word, PDF or text, for the model to search')}
              changes={PRODUCTS}
              upload={(files) => post(`${path}/terms`, formOf(files))}
              onClose={close}
            />
          )}
        </Opener>
      )}
      <Confirm
        action={t('删除', 'Delete')}
        warning={t(
          `删除“${product.name}”？已有的审查记录不受影响。`,
          `Delete "${product.name}"? Past reviews are kept as they are.`,
        )}
        changes={PRODUCTS}
        change={() => send('DELETE', path)}
      />
    </Group>
  );
}

const columns = (): Column<RegisteredProduct>[] => [
  {
    title: t('产品', 'Product'),
    width: 260,
    cell: ({ name, code, kind }) => (
      <>
        <b>{name}</b>
        <Text size="xs" c="dimmed">
          {[productName(kind), code].filter(Boolean).join(' · ')}
        </Text>
      </>
    ),
  },
  {
    title: t('条款要素', 'Key facts'),
    cell: ({ facts, terms }) => (
      <Group gap={6}>
        {factLines(facts).map((line) => (
          <Tag key={line}>{line}</Tag>
        ))}
        {terms && <Tag tone="low">{terms.name}</Tag>}
      </Group>
    ),
  },
];

export function ProductsPage() {
  const reviewer = useRole('reviewer');
  const pages = usePages<RegisteredProduct>(PRODUCTS);
  const actions: Column<RegisteredProduct> = {
    title: t('操作', 'Actions'),
    width: 250,
    cell: (product) => <Actions product={product} />,
  };
  return (
    <Page
      title={t('产品', 'Products')}
      about={t(
        '送审时选定产品，文案中的利率、续保、等待期等说法就会与条款核对。',
        'Name a product when you submit, and the claims in the copy are held against its terms.',
      )}
      actions={
        reviewer && (
          <Opener label={t('登记产品', 'Register a product')} leftSection={<IconPlus size={16} />}>
            {(close) => <ProductDialog onClose={close} />}
          </Opener>
        )
      }
    >
      <Paper>
        <PagedRecords
          pages={pages}
          columns={reviewer ? [...columns(), actions] : columns()}
          empty={
            <Empty
              icon={IconPackage}
              title={t('还没有登记产品', 'No product is registered')}
              hint={t(
                '在此之前，涉及条款的说法会列为“待与条款核对”。',
                'Until then, such claims are listed as still to be checked.',
              )}
            />
          }
        />
      </Paper>
    </Page>
  );
}
