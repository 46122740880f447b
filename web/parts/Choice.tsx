import { NativeSelect, type NativeSelectProps } from '@mantine/core';

interface Props<Id extends string> extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  options: { value: Id; label: string }[];
  /** What choosing nothing is called, where nothing may be chosen. */
  none?: string;
  value: string | null | undefined;
  onChange: (value: Id | null) => void;
}

/** A native select: it needs no learning by keyboard, and a phone shows its own picker. */
export function Choice<Id extends string>({ options, none, value, onChange, ...select }: Props<Id>) {
  return (
    <NativeSelect
      {...select}
      data={none === undefined ? options : [{ value: '', label: none }, ...options]}
      value={value ?? ''}
      onChange={({ target }) =>
        onChange(options.find((option) => option.value === target.value)?.value ?? null)
      }
    />
  );
}
