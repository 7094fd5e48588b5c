#pragma once

#include "files/FontFiles.h"
#include "presentation/window/Display.h"

#include <SDL_ttf.h>
#include <map>

namespace maniple
{

/// Lines of text as textures, kept while they are in use.
class Fonts
{
public:
	struct Line
	{
		Texture texture; ///< White; made when it is first drawn.
		int width = 0; ///< Pixels, as is the next.
		int height = 0;
		std::uint64_t lastUse = 0;
	};

	explicit Fonts(const Display& target);
	Fonts(const Fonts&) = delete;
	Fonts& operator=(const Fonts&) = delete;
	~Fonts();

	const Line& Get(const std::string& text, const std::string& face, int pixels, bool forDrawing);

	/// Forgets the lines that have not been used lately.
	void EndFrame();

private:
	using Font = std::unique_ptr<TTF_Font, Releaser<&TTF_CloseFont>>;

	TTF_Font* Open(const std::string& face, int pixels);

	const Display& display;
	std::map<std::pair<std::string, int>, Font> fonts;
	std::map<std::tuple<int, std::string, std::string>, Line> lines;
	std::uint64_t frame = 0;
};

} // namespace maniple
