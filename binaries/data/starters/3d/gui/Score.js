Gui.OnFrame(() =>
{
	const left = World.Select("Crystal").length;
	const show = (/** @type {string} */ text, /** @type {number} */ size, /** @type {number} */ y) =>
		Ui.Show(Widgets.Panel({ "padding": 8 }, Widgets.Text(text, { size })), { y, "margin": 12 });
	show(left > 0 ? `Crystals to find: ${left}` : "You have found them all", 24, 0);
	show("Click or drag to select, and right-click to walk. WASD moves the view, Q and E turn it, and the wheel zooms.", 16, 1);
});
