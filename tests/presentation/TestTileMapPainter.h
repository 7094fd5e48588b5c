#pragma once

#include "components/IPosition.h"
#include "components/tiles/TileMap.h"
#include "presentation/tiles/TileMapPainter.h"
#include "support/MatchFixture.h"
#include "support/Pictures.h"

#include <cxxtest/TestSuite.h>

/// Tiled's own tmxrasterizer drew the pictures that are named after a grid; see build/tiled-fixtures.
class TestTileMapPainter : public CxxTest::TestSuite
{
	struct Stage : maniple::test::MatchFixture
	{
		Stage(const char* map, SDL_Point pixels, const maniple::FileChanges& changes = {}) :
			files(maniple::FileSystem(finder.Resolve({MANIPLE_TESTS "/fixtures/tiled"})).With(changes)),
			match(setup, files, boost::json::object{{"map", map}}), size(pixels)
		{
			canvas.SetFiles(files);
		}

		/// Draws into an image, where a unit is a pixel, and gives that image's part of the window.
		maniple::Bitmap Draw(
			const maniple::TileMapPainter::Options& options = {}, std::optional<maniple::Camera2D> camera = {})
		{
			display.BeginFrame();
			canvas.BeginFrame();
			canvas.DrawInto("map", size, SDL_Color{0, 0, 0, 255}, [&] {
				maniple::Canvas::Settings settings;
				settings.camera = camera;
				canvas.SetSettings(settings);
				painter.Draw(match.GetWorld(), options);
			});
			const SDL_FPoint units = canvas.GetSize();
			canvas.DrawImage(canvas.FindImage("map"), {0, 0, units.x, units.y}, {});
			return maniple::test::TakePicture(canvas);
		}

		const maniple::FileSystem files;
		maniple::Match match;
		const SDL_Point size;
		maniple::Display display{true, size};
		maniple::Canvas canvas{display, log};
		maniple::TextRenderer text{canvas};
		maniple::TileMapPainter painter{canvas, text, files};
	};

public:
	void test_each_grid_looks_as_it_does_in_tiled()
	{
		for (const auto& [map, picture, size] :
			std::vector<std::tuple<const char*, const char*, SDL_Point>>{{"csv", "tiles-orthogonal", {264, 129}},
				{"json/zstd", "tiles-orthogonal", {264, 129}}, {"isometric", "tiles-isometric", {296, 129}},
				{"staggered", "tiles-staggered", {314, 117}}, {"hexagonal", "tiles-hexagonal", {250, 137}}})
		{
			Stage stage(map, size);
			ASSERT_PICTURE(stage.Draw(), picture);
			TS_ASSERT_EQUALS(stage.logged, "");
		}
	}

	void test_a_tile_set_that_states_no_sizes_is_measured_by_its_image()
	{
		std::string text = maniple::ReadFile(MANIPLE_TESTS "/fixtures/tiled/art/sheet.tsx");
		for (const std::string sizes : {R"(tilecount="6" columns="3")", R"(width="54" height="36")"})
			text.erase(text.find(sizes), sizes.size());
		Stage stage("csv", {264, 129}, {{"art/sheet.tsx", text}});
		ASSERT_PICTURE(stage.Draw(), "tiles-orthogonal");
	}

	void test_tiles_animate_with_game_time_and_show_what_scripts_have_done()
	{
		using namespace maniple;
		Stage stage("csv", {160, 96});
		TS_ASSERT_EQUALS(test::ColourAt(stage.Draw(), 1, 33), "#b54f4f");
		Stage::Run(stage.match, 3);
		World& world = stage.match.GetWorld();
		Service<TileMap>(world).SetCell(0, 0, 5, 2);
		Entity{world, 2}.Query<IPosition>()->JumpTo(8.5_fx, 5.5_fx);
		const Bitmap later = stage.Draw();
		TS_ASSERT_EQUALS(test::ColourAt(later, 1, 33), "#b5893f");
		TS_ASSERT_EQUALS(test::ColourAt(later, 1, 81), "#3f6fb5");
		TS_ASSERT_EQUALS(test::ColourAt(later, 129, 81), "#8d4fa8");
		world.GetEntities().Destroy(2);
		Stage::Run(stage.match, 1);
		TS_ASSERT_EQUALS(test::ColourAt(stage.Draw(), 129, 81), "#3b7d4f");
	}

	void test_an_infinite_map_under_a_camera_with_parallax_a_repeated_image_and_text()
	{
		std::string text = maniple::ReadFile(MANIPLE_TESTS "/fixtures/tiled/maps/infinite-zlib.tmx");
		text.insert(text.find(R"(name="Picture")"), R"(repeatx="1" parallaxy="0.5" )");
		Stage stage("infinite-zlib", {240, 160}, {{"maps/infinite-zlib.tmx", text}});
		maniple::TileMapPainter::Options options;
		options.layers = {"Ground", "Flips", "Upper", "Shapes"};
		ASSERT_PICTURE(stage.Draw(options, maniple::Camera2D{{40, 20}, 1.3F}), "tiles-camera", {12, 0.02});
	}

	void test_a_broken_tile_set_or_a_missing_image_gives_placeholders_and_one_warning()
	{
		for (const char* lost : {"art/sheet.tsx", "art/sheet.png"})
		{
			Stage stage("csv", {160, 96}, {{lost, std::nullopt}});
			stage.Draw();
			TS_ASSERT_EQUALS(maniple::test::ColourAt(stage.Draw(), 12, 84), "#ff00ff");
			ASSERT_TEXT_CONTAINS(stage.logged, lost);
			TSM_ASSERT_EQUALS(stage.logged, std::ranges::count(stage.logged, '\n'), 1);
		}
	}
};
