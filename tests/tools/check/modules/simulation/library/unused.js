export const Forgotten = 1;
