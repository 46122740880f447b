import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';

interface Props extends TextInputProps {
  /** The words that are being searched for. */
  value: string;
  onSearch: (words: string) => void;
}

/** Tells what has been typed once the typing pauses, and follows a `value` that is changed from elsewhere. */
export function SearchBox({ value, onSearch, ...input }: Props) {
  const search = useDebouncedCallback(onSearch, 300);
  const [{ typed, seen }, setBox] = useState({ typed: value, seen: value });
  if (seen !== value) setBox({ typed: typed.trim() === value ? typed : value, seen: value });
  return (
    <TextInput
      type="search"
      maxLength={200}
      leftSection={<IconSearch size={16} />}
      {...input}
      value={typed}
      onChange={({ target }) => {
        setBox({ typed: target.value, seen });
        search(target.value.trim());
      }}
    />
  );
}
