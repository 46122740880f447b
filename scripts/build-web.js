export const buildWeb = () => Promise.resolve();
