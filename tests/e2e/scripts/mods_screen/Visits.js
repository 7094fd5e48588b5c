// Says once that the interface has started, and counts how often it has.
const visits = (Storage.Get("visits") ?? 0) + 1;
Storage.Set("visits", visits);
print(`visit ${visits}, best ${Storage.Get("best")}\n`);
