import { Divider, SimpleGrid, TextInput } from '@mantine/core';
import { useState } from 'react';
import type { RegisteredProduct } from '#src/domain/product.js';
import { post, send } from '../api/client.js';
import { useChange } from '../api/queries.js';
import { t } from '../language.js';
import { productName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { FormDialog } from '../parts/Dialog.js';
import { useFields } from '../parts/fields.js';
import { type FactsDraft, FactsForm, factsOf } from './FactsForm.js';
import { PRODUCTS } from './products.js';

export function ProductDialog({ product, onClose }: { product?: RegisteredProduct; onClose: () => void }) {
  const { values, field } = useFields({ name: product?.name ?? '', code: product?.code ?? '' });
  const [kind, setKind] = useState(product?.kind ?? null);
  const [facts, setFacts] = useState<FactsDraft>(product?.facts ?? {});
  const entry = { name: values.name, code: values.code.trim() || null, kind, facts: factsOf(facts) };
  const request = useChange(
    PRODUCTS,
    () => (product ? send('PUT', `${PRODUCTS}/${product.id}`, entry) : post(PRODUCTS, entry)),
    onClose,
  );

  return (
    <FormDialog
      title={product?.name ?? t('登记产品', 'Register a product')}
      action={t('保存', 'Save')}
      onSubmit={request.mutate}
      {...{ request, onClose }}
    >
      <TextInput label={t('产品名称', 'Name')} required data-autofocus {...field('name')} />
      <SimpleGrid cols={2} spacing="sm">
        <Choice
          label={t('产品类型', 'Kind')}
          required
          none={t('请选择', 'Choose one')}
          options={productName.options()}
          value={kind}
          onChange={setKind}
        />
        <TextInput label={t('产品代码', 'Code')} {...field('code')} />
      </SimpleGrid>
      <Divider
        mt="xs"
        labelPosition="left"
        label={t('条款要素：留空表示未知，填 0 表示没有', 'Key facts: empty is unknown, 0 is none')}
      />
      <FactsForm facts={facts} onChange={setFacts} />
    </FormDialog>
  );
}
