print(JSON.stringify([Draw, Sound, Storage, Game, World].map(each => Object.keys(each).sort())) + "\n");
