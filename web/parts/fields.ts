import { type ChangeEvent, type SubmitEvent, useState } from 'react';

/** The text fields of a form. `field(name)` gives the props of one input. */
export function useFields<Values extends Record<string, string>>(initial: Values) {
  const [values, setValues] = useState(initial);
  const set = (changes: Partial<Values>) => setValues((before) => ({ ...before, ...changes }));
  const field = (name: keyof Values) => ({
    value: values[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      setValues((before) => ({ ...before, [name]: target.value })),
  });
  return { values, field, set };
}

/** A form's `onSubmit`, for a form that the browser itself must not send. */
export const submitting = (submit: () => void) => (event: SubmitEvent) => {
  event.preventDefault();
  submit();
};

const INPUT_METHOD_KEY = 229;

/** Whether the key is for the input method. Safari ends the composition first, and tells only by the key code. */
export const isComposing = (event: KeyboardEvent) =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  event.isComposing || event.keyCode === INPUT_METHOD_KEY;
