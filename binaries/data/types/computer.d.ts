// What only computer players have. docs/guides/interface.md describes it.

/** Runs the scripts of another folder of `simulation/ai/`, once. */
declare function IncludeModule(name: string): void;

/** `Think` runs before each tick, with the last tick's events, and returns the player's commands. */
declare function RegisterComputer(Class: new (player: number) => { Think(events: WorldEvent[]): unknown[] | undefined }): void;
