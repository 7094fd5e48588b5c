import { Purse } from "simulation/library/purse.js";

print("table loaded\n");

export const pot = new Purse();
