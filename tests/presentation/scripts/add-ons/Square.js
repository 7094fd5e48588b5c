// Tests replace COLOUR. It tries to paint far beyond its own box.
Gui.AddPanel("side", () => ({
	"width": 100,
	"height": 80,
	draw(box)
	{
		Draw.Rect(0, 0, 500, 500, "COLOUR");
		if (Ui.AddControl(box).clicked)
			print("COLOUR ");
	}
}));
