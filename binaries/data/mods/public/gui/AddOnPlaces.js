/* exported AddOnPlaces */

/** Where add-ons' panels and buttons go. gui/game.json lists the places. */
const AddOnPlaces = {
	"width": 320,

	/** @type {(button: PlaceButton) => Widget} */
	Button(button)
	{
		const { icon = "", label, about, action, isLit, onPress } = button;
		if (Object.hasOwn(Sprites.actors.icon, icon))
			return Skin.ButtonWidget({ icon, "name": label, about, "key": action, "isLit": isLit?.(), onPress }, 36);
		const plain = GuiPlaces.PlainButton({ ...button, "onPress": () => Skin.Press({ icon, "name": label, onPress }) });
		return { ...plain, draw(box)
		{
			plain.draw(box);
			Skin.Border(box, "#120c06");
		} };
	},

	/** @type {(place: string, area: Box, style?: Partial<PlaceStyle>) => number} Gives where what follows it may begin. */
	Draw(place, area, style)
	{
		const boxes = Gui.ShowPlace(place, area,
			{ "panel": content => Widgets.Panel({ "padding": 10, "colour": "#1c150fd8" }, content), "button": this.Button, ...style });
		Skin.nextCovers.push(...boxes);
		return Math.max(area.y, ...boxes.map(({ y, height }) => y + height + 6));
	},

	/** @type {(top: number) => number} It leaves room under it for the alerts, and gives where they begin. */
	DrawLeft(top)
	{
		return this.Draw("left", { "x": 8, "y": top, "width": this.width, "height": Camera.height - 130 - top });
	},

	/** It leaves room under it for the scores, and for a few lines of research. */
	DrawRight()
	{
		const area = { "x": Camera.width - this.width - 8, "width": this.width };
		const top = this.Draw("buttons", { ...area, "y": TOP_HEIGHT + 8, "height": 78 }, { "across": true, "x": 1 });
		this.Draw("right", { ...area, "y": top, "height": Camera.height - 18 * (Match.facts.players.length + 3) - top }, { "x": 1 });
	}
};
