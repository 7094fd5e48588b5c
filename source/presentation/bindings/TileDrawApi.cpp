#include "presentation/bindings/InterfaceApi.h"
#include "presentation/tiles/TileMapPainter.h"

namespace maniple
{

void DefineTileDrawApi(Realm& realm, Canvas* canvas, TextRenderer* textRenderer, GameApiContext* game)
{
	const auto painter = game ? std::make_shared<TileMapPainter>(*canvas, *textRenderer, game->files) : nullptr;
	DefineApi(realm, realm.Global().Get("Draw"), "TileMap",
		{"(options?: { layers?: string[], entities?: boolean }): void",
			"Draws the match's tile map, or the layers and groups that are named, with a unit to each of its pixels. A tile "
			"object that is an entity follows that entity, or is left out if `entities` is false."},
		[painter, game](const ScriptValue& given) {
			if (!given.IsUndefined() && (!given.IsObject() || given.IsArray()))
				throw Error(
					R"(Draw.TileMap takes options such as {{ "layers": ["Ground"] }}, not {})", given.Describe());
			TileMapPainter::Options options{.progress = game->progress};
			if (given.IsObject())
			{
				options.layers = FromScript<decltype(options.layers)>(given.Get("layers"), "layers");
				options.drawsEntities = FromScript<std::optional<bool>>(given.Get("entities")).value_or(true);
			}
			painter->Draw(game->session.GetMatch().GetWorld(), options);
		});
}

} // namespace maniple
