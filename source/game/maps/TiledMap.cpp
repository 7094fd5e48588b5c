#include "game/maps/TiledMap.h"

#include "components/tiles/TileMap.h"
#include "components/tiles/TiledReader.h"
#include "simulation/Players.h"

#include <numbers>

namespace maniple
{
namespace
{

std::optional<PlayerId> ReadPlayerProperty(
	const json::object& properties, const char* name, PlayerId min, const SourcePosition& where)
{
	const json::value* value = properties.if_contains(name);
	if (!value)
		return std::nullopt;
	json::error_code wrong;
	const auto player = value->to_number<PlayerId>(wrong);
	if (wrong || player < min || player > MaxPlayers)
		throw Error(where, "the property {} must be an int from {} to {}, not {}", name, min, MaxPlayers,
			SerializeJson(*value));
	return player;
}

/// Empty for an object that is only data.
std::string FindTemplateOfObject(const FileSystem& files, const TileObject& object)
{
	if (const json::value* named = object.properties.if_contains("template"); named && named->is_string())
		return std::string(named->get_string());
	return files.Exists(fmt::format("{}{}.xml", TemplateFolder, object.className)) ? object.className : "";
}

MapEntity MakeEntityOfObject(const TileObject& object, std::string templateName)
{
	const std::optional<Fixed> x = Fixed::FromDouble(object.position.x);
	const std::optional<Fixed> z = Fixed::FromDouble(object.position.y);
	if (!x || !z)
		throw Error(object.where, "this object is more than {} tiles from the origin", tiles::MaxCoordinate);
	return {.templateName = std::move(templateName),
		.owner = ReadPlayerProperty(object.properties, "owner", 0, object.where),
		.place = {*x, *z},
		.angle = Fixed::FromDouble(std::fmod(object.rotation, 360) * std::numbers::pi / 180).value_or(Fixed()),
		.where = object.where};
}

} // namespace

MapData ReadTiledMapFile(const FileSystem& files, const std::string& path)
{
	MapData map;
	map.tiles = std::make_shared<TileMapData>(ReadTiledMap(files, path));
	map.warnings = std::move(map.tiles->warnings);
	map.settings = map.tiles->properties;
	const PlayerId players = ReadPlayerProperty(map.settings, "Players", 1, {path}).value_or(1);
	map.settings.erase("Players");
	map.settings["PlayerData"] = json::array(static_cast<std::size_t>(players), json::object());
	for (const TileLayer& layer : map.tiles->layers)
		for (const TileObject& object : layer.objects)
			if (std::string name = FindTemplateOfObject(files, object); !name.empty())
				map.entities.push_back(MakeEntityOfObject(object, std::move(name)));
	return map;
}

void PlaceTiles(World& world, const std::string& path, MapData& map)
{
	Packed<ObjectEntity> made;
	// The ids are chosen beforehand, so that a component's `Init` can find its object.
	EntityId next = world.GetEntities().GetNextId();
	for (const TileLayer& layer : map.tiles->layers)
		for (const TileObject& object : layer.objects)
			if (!FindTemplateOfObject(world.GetData().files, object).empty())
			{
				map.entities.at(made.size()).id = next;
				made.push_back({object.id, next++});
			}
	Service<TileMap>(world).Place(path, std::move(map.tiles), std::move(made));
}

FileDigests DigestOtherTiledFiles(const FileSystem& files)
{
	const FileSystem tracked = files.Tracked();
	for (const std::string_view suffix : TiledMapSuffixes)
		for (const std::string& path : files.List("maps/", suffix, true))
			try
			{
				// Few maps name such a file, and the search is far quicker than reading the map.
				if (const std::string text = files.Read(path);
					text.find(".json\"") != std::string::npos || text.find(".xml\"") != std::string::npos)
					ReadTiledMap(tracked, path);
			}
			catch (const Error&)
			{
				continue; // The map is reported if the match comes to it.
			}
	return tracked.ListTracked();
}

} // namespace maniple
