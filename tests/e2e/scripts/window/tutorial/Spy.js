Gui.OnFrame(() => World.Select("Wobble").forEach(({ name, state }) => state.seconds > 0.5 && print(`${name} wobbles\n`)));
