import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';

/** Tells what has been typed once the typing pauses. */
export function SearchBox({ onSearch, ...input }: TextInputProps & { onSearch: (words: string) => void }) {
  const search = useDebouncedCallback(onSearch, 300);
  return (
    <TextInput
      type="search"
      maxLength={200}
      leftSection={<IconSearch size={16} />}
      {...input}
      onChange={({ target }) => search(target.value.trim())}
    />
  );
}
