import { type ReactNode, useState } from 'react';
import { useChange } from '../api/queries.js';
import { t } from '../language.js';
import { FormDialog } from './Dialog.js';
import { FileDrop } from './FileDrop.js';

interface Props<Reply> {
  title: string;
  hint: string;
  multiple?: boolean;
  changes: string;
  upload: (files: File[]) => Promise<Reply>;
  onDone?: (reply: Reply) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function UploadDialog<Reply>({
  title,
  hint,
  multiple,
  changes,
  upload,
  onDone,
  onClose,
  children,
}: Props<Reply>) {
  const [files, setFiles] = useState<File[]>([]);
  const request = useChange(changes, upload, (reply) => {
    onClose();
    onDone?.(reply);
  });
  return (
    <FormDialog
      {...{ title, request, onClose }}
      action={t('上传', 'Upload')}
      ready={files.length > 0}
      onSubmit={() => request.mutate(files)}
    >
      <FileDrop {...{ files, hint, multiple }} onChange={setFiles} />
      {children}
    </FormDialog>
  );
}
