#pragma once

#include "core/LoadProgress.h"
#include "core/Stopwatch.h"
#include "game/translation/Translator.h"
#include "presentation/text/TextRenderer.h"

namespace maniple
{

/// Shows what is being loaded, and how far that has come, while the frame loop waits. It is drawn in C++, because
/// progress is reported from within scripts.
class LoadingScreen
{
public:
	LoadingScreen(Display& window, Canvas& target, TextRenderer& text, Translator& translations) :
		display(window), canvas(target), textRenderer(text), translator(translations)
	{
	}

	/// Takes a report of progress, and returns whether to `Draw` it. A load that is likely to be short is not shown,
	/// and a long one only so often that drawing does not slow it.
	bool Update(LoadStage reported, double share);
	void Draw();

	/// Call it after each ordinary frame.
	void EndFrame(bool hasGame);

private:
	Display& display;
	Canvas& canvas;
	TextRenderer& textRenderer;
	Translator& translator;
	LoadStage stage = LoadStage::Rules;
	double progress = 0; ///< Of the whole load. It never falls.
	bool isLoading = false;
	bool isShown = false;
	bool expectsLongLoad = true; ///< False while the running game is one that loaded quickly.
	Stopwatch sinceFrame;
	Stopwatch sinceDrawn;
};

} // namespace maniple
