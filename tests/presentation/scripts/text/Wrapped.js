Gui.OnFrame(() => [
	"Lines break between words, and inside anextraordinarilylongword.",
	"这是一个没有空格的句子，标点符号不能在行首。「引号」也一样。",
	"هذا نص عربي طويل يلتف على عدة أسطر مع Maniple في وسطه."
].forEach((text, i) =>
{
	const panel = Widgets.Panel({ "padding": 4 }, Widgets.Text(text, { "size": 16, "wrap": 112 }));
	panel.draw({ ...panel, "x": 4 + 126 * i, "y": 4 });
}));
