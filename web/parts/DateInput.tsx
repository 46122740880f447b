import { TextInput, type TextInputProps } from '@mantine/core';

/** Without a maximum, a browser takes six digits for the year. */
export const DateInput = (input: TextInputProps) => <TextInput type="date" max="9999-12-31" {...input} />;
