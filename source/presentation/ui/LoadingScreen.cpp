#include "presentation/ui/LoadingScreen.h"

namespace maniple
{
namespace
{

constexpr double LongLoadSeconds = 0.3;

struct LoadStageLook
{
	const char* label;
	double from; ///< Shares of the bar.
	double to;
};

LoadStageLook DescribeLoadStage(LoadStage stage)
{
	switch (stage)
	{
	case LoadStage::Rules:
		return {"Reading the rules", 0.03, 0.15};
	case LoadStage::Save:
		return {"Reading the saved game", 0.15, 0.85};
	case LoadStage::Map:
		return {"Making the map", 0.15, 0.55};
	case LoadStage::Entities:
		return {"Filling the world", 0.55, 0.75};
	case LoadStage::Players:
		return {"Setting up the players", 0.75, 0.85};
	case LoadStage::View:
		break;
	}
	return {"Preparing the view", 0.85, 1};
}

} // namespace

bool LoadingScreen::Update(LoadStage reported, double share)
{
	constexpr double RedrawSeconds = 0.1;
	const LoadStageLook look = DescribeLoadStage(reported);
	progress = std::max(progress, look.from + share * (look.to - look.from));
	const bool isNewStage = std::exchange(stage, reported) != reported || !isShown;
	isLoading = true;
	// No report may come for a long time after the first, so a load that is expected to be long is shown at once.
	isShown = isShown || (reported == LoadStage::Rules && expectsLongLoad) || sinceFrame.Seconds() > LongLoadSeconds;
	return isShown && (isNewStage || sinceDrawn.Seconds() > RedrawSeconds);
}

void LoadingScreen::Draw()
{
	display.BeginFrame();
	canvas.BeginFrame();
	constexpr float Width = 480;
	const SDL_FPoint corner{(display.GetSize().x - Width) / 2, display.GetSize().y / 2};
	// shell/LanguageScreen.js lists the texts for translators.
	const auto drawText = [&](const std::string& english, float y, const TextRenderer::Style& style, SDL_Color colour) {
		const std::string* translated = translator.Find(Translator::Order::EngineFirst, {"", english});
		const std::string& text = translated ? *translated : english;
		const float indent = translator.IsRightToLeft() ? Width - textRenderer.Measure(text, style) : 0;
		textRenderer.Draw(text, {corner.x + indent, corner.y + y}, style, colour);
	};
	// The colours of the menus' theme.
	drawText("Loading", -56, {32, "bold"}, {233, 237, 255, 255});
	canvas.FillRect({corner.x, corner.y, Width, 10}, {35, 44, 82, 255});
	canvas.FillRect({corner.x, corner.y, Width * static_cast<float>(progress), 10}, {94, 230, 208, 255});
	drawText(DescribeLoadStage(stage).label, 22, {18}, {155, 166, 210, 255});
	canvas.Flush();
	sinceDrawn = {};
}

void LoadingScreen::EndFrame(bool hasGame)
{
	if (isLoading || !hasGame)
		expectsLongLoad = !hasGame || sinceFrame.Seconds() > LongLoadSeconds;
	isLoading = isShown = false;
	progress = 0;
	sinceFrame = {};
}

} // namespace maniple
