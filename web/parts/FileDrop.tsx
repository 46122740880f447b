import { Button, Group, Pill, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { t } from '../language.js';

const MOST_LISTED = 20;

interface Props {
  files: File[];
  onChange: (files: File[]) => void;
  hint: string;
  multiple?: boolean;
  /** Drawn above the strip. Files may be dropped on it too. */
  children?: ReactNode;
}

/** Takes any file: the service knows which it reads, and says what to do about the others. */
export function FileDrop({ files, onChange, hint, multiple = false, children }: Props) {
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    noClick: true,
    noKeyboard: true,
    noPaste: true,
    multiple,
    onDropAccepted: (dropped) => onChange(multiple ? [...files, ...dropped] : dropped),
  });
  return (
    <div {...getRootProps()} data-dragging={isDragActive}>
      {children}
      <div className="drop">
        <input {...getInputProps({ 'aria-label': t('文件', 'File') })} />
        <Group gap="sm">
          <Button size="xs" variant="default" leftSection={<IconUpload size={15} />} onClick={open}>
            {t('选择文件', 'Choose a file')}
          </Button>
          <Text size="xs" c="dimmed" flex="1 1 180px">
            {hint}
          </Text>
        </Group>
        {files.length > 0 && (
          <Group gap={6} mt="sm">
            {files.slice(0, MOST_LISTED).map((file, index) => (
              <Pill
                key={index}
                size="md"
                bg="ink.1"
                withRemoveButton
                removeButtonProps={{
                  'aria-label': t(`移除 ${file.name}`, `Remove ${file.name}`),
                  'aria-hidden': false,
                  tabIndex: 0,
                }}
                onRemove={() => onChange(files.toSpliced(index, 1))}
              >
                {file.name}
              </Pill>
            ))}
            {files.length > MOST_LISTED && (
              <Text size="sm">{t(`共 ${files.length} 个文件`, `${files.length} files in all`)}</Text>
            )}
          </Group>
        )}
      </div>
    </div>
  );
}
