export const Forgotten = 1; // !warning never loaded
