import type { House } from '#src/domain/finding.js';
import { t } from '../language.js';
import { Tag } from './Tag.js';

export const HouseTag = ({ house }: { house: House | null | undefined }) =>
  house && (
    <Tag tone="low">
      {house.sets === 'rule'
        ? t('本机构规定，非法律法规', "The firm's rule, not law")
        : t('严重程度由本机构设定', 'Severity set by the firm')}
    </Tag>
  );
