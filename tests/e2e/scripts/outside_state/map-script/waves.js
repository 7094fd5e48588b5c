let wave = 0;
const luck = Math.random(),
	sent = [];
Main.prototype.Wave = () => say(++wave, luck, sent.push(wave));
