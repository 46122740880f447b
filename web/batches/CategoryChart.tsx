import './chart.css';
import { Text } from '@mantine/core';
import type { Batch } from '#src/domain/batch.js';
import { count, t } from '../language.js';
import { categoryName } from '../names.js';

/** A bar chart that is also a table, so that it reads aloud. */
export function CategoryChart({ categories }: Pick<Batch, 'categories'>) {
  const bars = categoryName
    .options()
    .map(({ value, label }) => ({ label, items: categories[value] ?? 0 }))
    .filter(({ items }) => items > 0)
    .sort((a, b) => b.items - a.items);
  const most = bars[0]?.items;
  if (most === undefined)
    return (
      <Text size="sm" c="dimmed" p="md">
        {t('已完成的文案中还没有问题。', 'No findings among the completed items.')}
      </Text>
    );
  return (
    <div className="chart">
      <table>
        <tbody>
          {bars.map(({ label, items }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>
                <span style={{ width: `${(85 * items) / most}%` }} />
                {count(items)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
