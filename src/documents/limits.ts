export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 50 * MEGABYTE;
/** All the files of one batch. */
export const MAX_UPLOAD_BYTES = 200 * MEGABYTE;
export const MAX_UPLOAD_FILES = 1000;
/** All that is unpacked from one Office file. Pictures are never unpacked, so they do not count. */
export const MAX_UNPACKED_BYTES = 250 * MEGABYTE;
/** One part of a Word or PowerPoint file, which is held as a tree. */
export const MAX_PART_BYTES = 30 * MEGABYTE;
export const MAX_PACKED_PARTS = 20_000;
export const MAX_NESTING = 500;

export const MAX_PAGES = 500;
export const MAX_PIXELS = 100_000_000;

export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 200;
export const MAX_CELLS = 2_500_000;
export const MAX_TABLE_CHARACTERS = 40_000_000;

export const MAX_PARSE_SECONDS = 60;
export const MAX_PARSE_MEGABYTES = 768;
