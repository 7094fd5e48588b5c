import { Lya } from "simulation/library/spawn.js"; // !error has no export "Lya"
