export interface Roles {
  api: boolean;
  worker: boolean;
  /** Run for the length of one command: quietly, on loopback, and off the usual ports. */
  brief?: boolean;
}

/** Takes what must be undone. It is undone in reverse, at the end or if a later part fails to start. */
export type Defer = (undo: () => unknown) => void;
