#include "files/FontFiles.h"
#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{
namespace
{

/// The fonts that one realm has given to `Draw.DefineFont`, each as `TextRenderer::Style::font` takes it.
using DefinedFonts = std::map<std::string, std::string>;

TextRenderer::Style ReadStyleOfText(const ScriptValue& given, const DefinedFonts& defined)
{
	TextRenderer::Style style;
	if (given.IsObject())
	{
		style.size = FromScript<std::optional<float>>(given.Get("size"), "size").value_or(style.size);
		style.font = FromScript<std::optional<std::string>>(given.Get("font"), "font").value_or(style.font);
		if (const auto direction = FromScript<std::optional<std::string>>(given.Get("direction"), "direction"))
		{
			if (*direction != "ltr" && *direction != "rtl")
				throw Error(R"(a text's direction is "ltr" or "rtl", not {})", Quote(*direction));
			style.direction = *direction == "ltr" ? TextDirection::LeftToRight : TextDirection::RightToLeft;
		}
	}
	if (const auto found = defined.find(style.font); found != defined.end())
		style.font = found->second;
	return style;
}

ScriptValue DescribeWrappedLines(Realm& realm, const std::vector<TextRenderer::WrappedLine>& lines)
{
	std::vector<ScriptValue> described;
	for (const auto& [text, width, isRightToLeft] : lines)
	{
		const ScriptValue& line = described.emplace_back(realm.NewObject());
		line.Define("text", realm.NewString(text));
		line.Define("width", ScriptValue::Number(width));
		line.Define("direction", realm.NewAtom(isRightToLeft ? "rtl" : "ltr"));
	}
	return realm.NewArray(described);
}

} // namespace

void DefineTextApi(Realm& realm, const ScriptValue& draw, TextRenderer* textRenderer)
{
	const auto defined = std::make_shared<DefinedFonts>();
	DefineApi(realm, draw, "Text",
		{"(text: string, x: number, y: number, style?: TextStyle): void",
			"Draws one line of text, with its top left corner at the point."},
		[textRenderer, defined](const std::string& text, float x, float y, const ScriptValue& style) {
			const ScriptValue colour = style.IsObject() ? style.Get("colour") : ScriptValue();
			textRenderer->Draw(text, {x, y}, ReadStyleOfText(style, *defined),
				ParseColour(FromScript<std::optional<std::string>>(colour, "colour").value_or("#ffffff")));
		});
	DefineApi(realm, draw, "MeasureText",
		{"(text: string, style?: TextStyle): number", "The width that `Text` would give this line."},
		[textRenderer, defined](const std::string& text, const ScriptValue& style) {
			return textRenderer->Measure(text, ReadStyleOfText(style, *defined));
		});
	DefineApi(realm, draw, "WrapText",
		{R"((text: string, width: number, style?: TextStyle): { text: string, width: number, direction: "ltr" | "rtl" }[])",
			"Breaks a text into lines of at most that width, by the rules of its language. Give each line's `direction` "
			"to `Text`."},
		[textRenderer, defined, &realm](const std::string& text, float width, const ScriptValue& style) {
			return DescribeWrappedLines(realm, textRenderer->Wrap(text, width, ReadStyleOfText(style, *defined)));
		});
	DefineApi(realm, draw, "LocateCharacters",
		{"(text: string, style?: TextStyle): { index: number, x: number, width: number, isRightToLeft: boolean, "
		 "startsWord: boolean }[]",
			"Where `Text` would put each character of a line, in the order of reading. A letter with its accents is one "
			"character, and so is an emoji."},
		[textRenderer, defined, &realm](const std::string& text, const ScriptValue& style) {
			const std::vector<std::int32_t> words = textRenderer->FindWords(text);
			json::array characters;
			for (const ShapedLine::Character& each : textRenderer->Locate(text, ReadStyleOfText(style, *defined)))
				characters.push_back(
					{{"index", each.index}, {"x", each.x}, {"width", each.width}, {"isRightToLeft", each.isRightToLeft},
						{"startsWord", std::ranges::binary_search(words, each.index)}});
			return JsonToScript(realm, characters);
		});
	DefineApi(realm, draw, "DefineFont",
		{"(name: string, fonts: string[]): void",
			"Gives a name to a list of font files and of the engine's fonts. Each character comes from the first that has "
			"it. Define `text` or `bold` to change the font of the widgets."},
		[defined](const std::string& name, const std::vector<std::string>& fonts) {
			constexpr std::size_t MaxFonts = 16;
			if (fonts.size() > MaxFonts)
				throw Error("a list of fonts may have at most {}", MaxFonts);
			for (const std::string& font : fonts)
				if (!IsFontPath(font))
					FindFont(font);
			(*defined)[name] = Join(fonts, "\n");
			if (name == "bold" || name == "code")
				(*defined)[name] += (fonts.empty() ? "" : "\n") + name;
		});
}

} // namespace maniple
