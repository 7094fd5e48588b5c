#pragma once

#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "components/tiles/TiledReader.h"
#include "game/maps/MapSetup.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

/// Tiled wrote the maps and tile sets of tests/fixtures/tiled, from the drafts in build/tiled-fixtures.
class TestTiledMaps : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	static maniple::FileSystem OpenTiled(const maniple::FileChanges& changes = {})
	{
		return maniple::FileSystem(maniple::ModFinder(MANIPLE_TESTS "/fixtures").Resolve({"tiled"})).With(changes);
	}

	/// The fixture with one piece of one file replaced.
	static maniple::FileSystem Edit(const std::string& path, const std::string& piece, const std::string& replacement)
	{
		std::string text = OpenTiled().Read(path);
		return OpenTiled({{path, text.replace(text.find(piece), piece.size(), replacement)}});
	}

	/// Calls a function of `Engine`, with JSON both ways.
	static std::string Call(const maniple::Match& match, const char* name, const std::string& arguments)
	{
		maniple::Realm& realm = match.GetWorld().GetRealm();
		const maniple::ScriptValue engine = realm.Global().Get("Engine");
		return engine.Get(name).CallMethod("apply", {engine, realm.ParseJson(arguments)}).ToJson();
	}

	static std::string ErrorOf(const maniple::FileSystem& files, const std::string& path)
	{
		return maniple::test::ThrownMessage([&] { maniple::ReadTiledMap(files, path); });
	}

public:
	void test_every_encoding_of_both_formats_gives_the_same_map()
	{
		using namespace maniple;
		const Fixture fixture;
		const FileSystem files = OpenTiled();
		const Match plain(fixture.setup, files, json::object{{"map", "csv"}});
		int count = 0;
		for (const std::string& name : ListMaps(fixture.natives, files))
		{
			const TileMapData map = ReadTiledMap(files, FindMapFile(fixture.natives, files, name));
			if (map.grid.orientation != TileGrid::Orientation::Orthogonal)
				continue;
			++count;
			const int left = map.isInfinite ? -3 : 0;
			const int top = map.isInfinite ? -2 : 0;
			const TileLayer& flips = map.layers.at(map.FindLayer("Flips"));
			TSM_ASSERT_EQUALS(name, map.layers.front().GetCell(left + 5, top + 5), 2U);
			TSM_ASSERT_EQUALS(
				name, flips.GetCell(left + 7, top), 3 | tiles::FlipX | tiles::FlipY | tiles::FlipDiagonal);
			TSM_ASSERT_EQUALS(name, flips.GetCell(left + 9, top + 3), 9U);
			TSM_ASSERT_EQUALS(name, flips.GetCell(left + 10, top + 3), 0U);
			const Match match(fixture.setup, files, json::object{{"map", name}});
			TSM_ASSERT_EQUALS(name, ParseJson(Call(match, "GetMapObjects", "[]"), {}),
				ParseJson(Call(plain, "GetMapObjects", "[]"), {}));
			TSM_ASSERT_EQUALS(name, ParseJson(Call(match, "GetTileInfo", "[2]"), {}),
				ParseJson(Call(plain, "GetTileInfo", "[2]"), {}));
			ASSERT_TEXT_CONTAINS(Call(match, "GetTileMap", "[]"),
				fmt::format(R"("x":{},"z":{},"width":10,"height":6)", left, top), R"("Name":"Café")", R"("count":-3)",
				R"("lines":"one\ntwo")", R"("music":"audio/a.ogg")", R"("sky":"#11223380")", R"("path":"Upper/Mist")",
				R"("level":2)", R"("theme":"test")");
		}
		TS_ASSERT_EQUALS(count, 22);
		TS_ASSERT_EQUALS(fixture.logged, "");
	}

	void test_scripts_read_tiles_and_objects()
	{
		const Fixture fixture;
		const maniple::Match match(fixture.setup, OpenTiled(), boost::json::object{{"map", "zstd"}});
		TS_ASSERT_EQUALS(Call(match, "GetTile", R"(["Upper/Mist", 2.9, 2.1])"), "4");
		TS_ASSERT_EQUALS(Call(match, "GetTile", R"(["Ground", -0.5, 0])"), "0");
		TS_ASSERT_EQUALS(Call(match, "GetTileFlips", R"(["Flips", 5, 0])"), R"("xd")");
		TS_ASSERT_EQUALS(Call(match, "GetTileProperty", R"(["Ground", 5, 0, "depth"])"), "1.5");
		TS_ASSERT_EQUALS(Call(match, "FindTile", R"(["water"])"), "2");
		ASSERT_TEXT_CONTAINS(
			Call(match, "GetTileInfo", "[2]"), R"("x":2,"y":3,"width":12,"height":10)", R"("source":[19,1,16,16])");
		ASSERT_TEXT_CONTAINS(Call(match, "GetMapObjects", R"(["Things"])"), R"("name":"sign")", R"("says":"object")",
			R"("next":"maps/csv.tmx")", R"("from":"tile")", R"("tile":3,"flips":"x")",
			R"("position":{"x":3.5,"z":4.5})");
		ASSERT_TEXT_CONTAINS(Call(match, "GetMapObjects", R"(["Shapes"])"), R"("class":"trigger","shape":"rectangle")",
			"ellipse", R"({"x":4,"y":6.5})", "polyline", R"("text":"Two short lines of text")");
	}

	void test_an_object_whose_class_is_a_template_becomes_an_entity()
	{
		using namespace maniple;
		const Fixture fixture;
		const Match match(fixture.setup, OpenTiled(), json::object{{"map", "json/zlib"}});
		TS_ASSERT_EQUALS(match.GetWorld().GetEntities().Count(), 3U);
		const Entity tile{match.GetWorld(), 2};
		TS_ASSERT(tile.Query<IPosition>()->GetPosition2D() == (Vector2{1.5_fx, 4.5_fx}));
		TS_ASSERT_EQUALS(tile.Query<IOwnership>()->GetOwner(), 1);
		ASSERT_TEXT_CONTAINS(Call(match, "GetMapObject", "[3]"), R"("id":6)", R"("position":{"x":2.5,"z":1.5})");
	}

	void test_pixels_and_tiles_convert_both_ways_on_every_grid()
	{
		for (const char* name : {"csv", "isometric", "staggered", "hexagonal"})
		{
			const maniple::TileGrid grid = maniple::ReadTiledMap(OpenTiled(), fmt::format("maps/{}.tmx", name)).grid;
			for (const int x : {-3, 0, 4, 7})
				for (const int y : {-2, 1, 4})
				{
					const maniple::TilePoint pixel = grid.TileToPixel({x + 0.5, y + 0.5});
					TSM_ASSERT_EQUALS(name, pixel.x, grid.GetCorner(x, y).x + grid.tileWidth / 2.0);
					const maniple::TilePoint tile = grid.PixelToTile({pixel.x + 2, pixel.y - 2});
					TSM_ASSERT(name, maniple::ToTileIndex(tile.x) == x && maniple::ToTileIndex(tile.y) == y);
				}
		}
	}

	void test_properties_of_later_versions_of_tiled()
	{
		const maniple::FileSystem files = Edit("maps/csv.tmx", "<properties>",
			R"(<properties><property name="stats" type="class" propertytype="Stats"><properties>
			<property name="hits" type="int" value="7"/></properties></property>
			<property name="list" type="list"><item type="bool" value="true"/><item value="a"/></property>)");
		ASSERT_TEXT_CONTAINS(maniple::SerializeJson(maniple::ReadTiledMap(files, "maps/csv.tmx").properties),
			R"("stats":{"hits":7)", R"("list":[true,"a"])");
	}

	void test_a_broken_tile_set_gives_one_warning_and_the_map_loads()
	{
		using namespace maniple;
		for (const auto& [files, cause] : std::vector<std::pair<FileSystem, std::string>>{
				 {OpenTiled({{"art/sheet.tsx", std::nullopt}}), "no loaded mod has the tile set art/sheet.tsx"},
				 {OpenTiled({{"art/sheet.tsx", "<tileset>\n<image"}}), "art/sheet.tsx:2"},
				 {Edit("art/sheet.tsx", R"(tilewidth="16")", R"(tilewidth="0")"),
					 "\"tilewidth\" must be a whole number from 1"}})
		{
			const TileMapData map = ReadTiledMap(files, "maps/csv.tmx");
			TS_ASSERT_EQUALS(map.warnings.size(), 1U);
			ASSERT_TEXT_CONTAINS(map.warnings.at(0).ToString(), cause, "placeholders");
			TS_ASSERT_EQUALS(map.layers.front().GetCell(5, 0), 2U);
		}
		ASSERT_TEXT_CONTAINS(ReadTiledMap(Edit("maps/csv.tmx", "../art/sheet.tsx", "../../sheet.tsx"), "maps/csv.tmx")
								 .warnings.at(0)
								 .message,
			"lies outside the mod");
	}

	void test_a_broken_map_is_refused_with_its_line()
	{
		const auto refuse = [](const std::string& path, const std::string& piece, const std::string& replacement) {
			return ErrorOf(Edit(path, piece, replacement), path);
		};
		ASSERT_TEXT_CONTAINS(
			refuse("maps/csv.tmx", "1,1,1,", "1,x,1,"), "maps/csv.tmx:19:", "tile 2 of this layer is \"x\"");
		ASSERT_TEXT_CONTAINS(refuse("maps/csv.tmx", "1,1,1,", "1,"), "there are 58 tiles here", "need 60");
		ASSERT_TEXT_CONTAINS(refuse("maps/csv.tmx", "sign.tx", "sing.tx"), "did you mean \"templates/sign.tx\"");
		ASSERT_TEXT_CONTAINS(refuse("maps/zlib.tmx", "\"zlib\"", "\"zstd\""), "these tiles are damaged");
		ASSERT_TEXT_CONTAINS(refuse("maps/zlib.tmx", "\"zlib\"", "\"lzma\""), "one of none, zlib, gzip, zstd");
		ASSERT_TEXT_CONTAINS(
			refuse("maps/json/csv.tmj", "\"orthogonal\"", "\"round\""), "maps/json/csv.tmj:1:", "orientation");
		ASSERT_TEXT_CONTAINS(ErrorOf(OpenTiled(), "art/sheet.tsx"), "this is no map of Tiled's, but \"tileset\"");
	}

	void test_sizes_are_checked_before_anything_is_unpacked()
	{
		const std::string size = R"(name="Ground" width="10" height="6")";
		ASSERT_TEXT_CONTAINS(ErrorOf(Edit("maps/gzip.tmx", size, R"(width="30000" height="30000")"), "maps/gzip.tmx"),
			"hold at most 16777216 tiles");
		for (const char* path : {"maps/gzip.tmx", "maps/zstd.tmx"})
			ASSERT_TEXT_CONTAINS(
				ErrorOf(Edit(path, size, R"(width="2" height="2")"), path), "more than the 4 that fit");
	}
};
