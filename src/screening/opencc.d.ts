declare module 'opencc-js/dict/TSCharacters' {
  /** Entries of `traditional simplified`, separated by `|`. */
  const entries: string;
  export default entries;
}
