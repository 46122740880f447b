import type { Options } from 'csv-stringify';

/**
 * The byte order mark is what makes Excel read a CSV file as UTF-8. Quoting every string keeps a spreadsheet
 * that splits on ; or tab from finding a formula inside one.
 */
export const FOR_EXCEL: Options = {
  bom: true,
  record_delimiter: 'windows',
  escape_formulas: true,
  quoted_string: true,
};
