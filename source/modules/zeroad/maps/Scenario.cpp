#include "modules/zeroad/maps/Scenario.h"

#include "components/audiovisual/VisualActor.h"
#include "components/pathfinding/Obstruction.h"
#include "core/Text.h"
#include "files/PlainText.h"
#include "files/Xml.h"
#include "modules/zeroad/content/Content.h"
#include "serialization/Bytes.h"

#include <charconv>
#include <cstring>

namespace maniple
{

namespace
{

constexpr std::int32_t PatchSide = 16;
constexpr std::size_t TileBytes = 8; ///< A tile's kind is in its first two bytes.
constexpr std::int32_t MaxPatches = TerrainData::MaxTiles / PatchSide;

const XmlElement* FindChild(const XmlElement* parent, std::string_view name)
{
	if (!parent)
		return nullptr;
	const auto found = std::ranges::find(parent->children, name, &XmlElement::name);
	return found == parent->children.end() ? nullptr : &*found;
}

/// What a scenario says of an entity beyond its place and owner.
struct EntityDetails
{
	std::optional<std::uint32_t> actorSeed;
	EntityId group = InvalidEntity; ///< The obstruction's first control group.
	EntityId group2 = InvalidEntity;
	std::vector<EntityId> garrison;

	void operator()(Entity entity) const
	{
		if (const std::optional<IVisual> visual = entity.Query<IVisual>(); visual && actorSeed)
			visual->SetActorSeed(*actorSeed);
		if (Obstruction* obstruction = FindNative<Obstruction>(entity);
			obstruction && (group != InvalidEntity || group2 != InvalidEntity))
		{
			obstruction->SetControlGroup(group, entity);
			obstruction->SetControlGroup2(group2);
		}
		if (const ScriptValue holder =
				entity.world.GetComponentManager().QueryScriptInterface(entity.id, EngineInterfaceId("GarrisonHolder"));
			holder.IsObject() && !garrison.empty())
			holder.CallMethod("SetInitGarrison", {ToScript(entity.world.GetRealm(), garrison)});
	}
};

class ScenarioReader
{
public:
	/// With `kept`, a number that does not fit is a warning there, and no error.
	ScenarioReader(const std::string& file, std::vector<Diagnostic>* kept) : path(file), warnings(kept) {}

	SourcePosition PositionOf(const XmlElement& element) const { return {path, element.line, element.column}; }

	/// Reads a number from an attribute, or from the element's text if `attribute` is empty.
	double ReadNumber(const XmlElement& element, std::string_view attribute, double minimum, double maximum) const
	{
		const std::string* given = attribute.empty() ? &element.text : element.FindAttribute(attribute);
		const std::string_view text = given ? Trim(*given) : "";
		double value = 0;
		const std::string_view digits = text.substr(warnings && text.starts_with('+') ? 1 : 0);
		const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
		if (problem == std::errc() && end == text.data() + text.size() && value >= minimum && value <= maximum)
			return value;
		const std::string fault = fmt::format("{}<{}> must be a number from {} to {}, not {}{}",
			attribute.empty() ? "" : fmt::format("{} of ", attribute), element.name, minimum, maximum,
			given ? Quote(text) : "missing", HintAtDecimalComma(text));
		// As 0 A.D. does, take the number that the text starts with.
		value = std::clamp(std::isfinite(value) ? value : 0, minimum, maximum);
		Forgive(element, fault, fmt::format("it is taken as {}", value));
		return value;
	}

	void Forgive(const XmlElement& element, const std::string& fault, const std::string& remedy) const
	{
		constexpr std::size_t MaxWarnings = 20;
		if (!warnings)
			throw Error(PositionOf(element), "{}", fault);
		if (warnings->size() < MaxWarnings)
			warnings->push_back({Severity::Warning, PositionOf(element), fmt::format("{}; {}", fault, remedy), {}});
	}

	Fixed ReadFixed(const XmlElement& element, std::string_view attribute) const
	{
		return Fixed::FromDouble(ReadNumber(element, attribute, -32000, 32000)).value_or(0_fx);
	}

	EntityId ReadId(const XmlElement& element, std::string_view attribute) const
	{
		constexpr double Highest = 1 << 24;
		return element.FindAttribute(attribute) ? static_cast<EntityId>(ReadNumber(element, attribute, 0, Highest))
												: InvalidEntity;
	}

	MapEntity ReadEntity(const XmlElement& element) const
	{
		const XmlElement* name = FindChild(&element, "Template");
		const XmlElement* position = FindChild(&element, "Position");
		constexpr const char* Incomplete = "an entity needs a <Template> and a <Position>";
		if (!name)
			throw Error(PositionOf(element), "{}", Incomplete);
		if (!position)
			Forgive(element, Incomplete, "it is put at 0, 0");
		MapEntity entity{.templateName = std::string(Trim(name->text)),
			.id = ReadId(element, "uid"),
			.place = position ? Vector2{ReadFixed(*position, "x"), ReadFixed(*position, "z")} : Vector2(),
			.where = PositionOf(*name)};
		// 0 A.D. gives Gaia what has no <Player>.
		if (warnings)
			entity.owner = 0;
		EntityDetails details;
		for (const XmlElement& part : element.children)
			if (part.name == "Player")
				entity.owner = static_cast<PlayerId>(ReadNumber(part, "", InvalidPlayer, 64));
			else if (part.name == "Orientation")
				entity.angle = ReadFixed(part, "y");
			else if (part.name == "Actor" && part.FindAttribute("seed"))
				details.actorSeed = static_cast<std::uint32_t>(
					static_cast<std::int64_t>(ReadNumber(part, "seed", INT32_MIN, UINT32_MAX)));
			else if (part.name == "Obstruction")
				std::tie(details.group, details.group2) = std::pair(ReadId(part, "group"), ReadId(part, "group2"));
			else if (part.name == "Garrison")
				for (const XmlElement& inside : part.children)
					details.garrison.push_back(ReadId(inside, "uid"));
		entity.finish = std::move(details);
		return entity;
	}

	TerrainData ReadLevelLand(const XmlElement& terrain) const
	{
		const std::string* texture = terrain.FindAttribute("texture");
		return MakeLevelLand(static_cast<std::int32_t>(ReadNumber(terrain, "patches", 1, MaxPatches)) * PatchSide,
			static_cast<std::uint16_t>(
				terrain.FindAttribute("height") ? ReadNumber(terrain, "height", 0, UINT16_MAX) : 16384),
			texture ? *texture : "ground");
	}

private:
	const std::string& path;
	std::vector<Diagnostic>* const warnings;
};

TerrainData DecodePmp(ByteReader in)
{
	if (in.GetBytes(4) != "PSMP")
		throw Error("this is no terrain file of 0 A.D.");
	if (const auto version = in.Get<std::uint32_t>(); version != 7)
		throw Error(
			"this terrain file has version {}, and only 7 can be read; save it again in 0 A.D.'s editor", version);
	in.Get<std::uint32_t>();
	const auto patches = in.Get<std::int32_t>();
	if (patches < 1 || patches > MaxPatches)
		throw Error("a map has 1 to {} patches a side, not {}", MaxPatches, patches);
	TerrainData land = MakeLevelLand(patches * PatchSide, 0, "");
	const std::string_view heights = in.GetBytes(land.heights.size() * sizeof(std::uint16_t));
	std::memcpy(land.heights.data(), heights.data(), heights.size());
	land.kindNames.clear();
	for (auto left = in.Get<std::uint32_t>(); left > 0; --left)
		land.kindNames.emplace_back(in.GetBytes(in.Get<std::uint32_t>()));
	CellRect{0, 0, patches, patches}.ForEach([&](Cell patch) {
		const char* next = in.GetBytes(TileBytes * PatchSide * PatchSide).data();
		CellRect{0, 0, PatchSide, PatchSide}.ForEach([&](Cell tile) {
			std::memcpy(&land.kinds[(patch.y * PatchSide + tile.y) * land.tiles + patch.x * PatchSide + tile.x], next,
				sizeof(std::uint16_t));
			next += TileBytes;
		});
	});
	land.Check();
	return land;
}

} // namespace

TerrainData ReadPmp(std::string_view bytes, const std::string& path)
{
	try
	{
		return DecodePmp(ByteReader(bytes));
	}
	catch (const DamagedData&)
	{
		throw Error({path}, "this terrain file is cut short or damaged; copy it again");
	}
	catch (const Error& error)
	{
		throw Error({path}, "{}", error.GetDiagnostic().message);
	}
}

MapData ReadScenario(const FileSystem& files, const std::string& path)
{
	const XmlElement root = ParseXml(files.Read(path), path);
	MapData map;
	const ScenarioReader reader(path, IsZeroAdContent(files) ? &map.warnings : nullptr);
	if (root.name != "Scenario")
		throw Error(reader.PositionOf(root), "a map's outermost element must be <Scenario>, not <{}>", root.name);
	const std::string terrainPath = path.substr(0, path.rfind('.')) + ".pmp";
	if (const std::optional<std::string> bytes = files.TryRead(terrainPath))
		map.land = ReadPmp(*bytes, terrainPath);
	else if (const XmlElement* terrain = FindChild(&root, "Terrain"))
		map.land = reader.ReadLevelLand(*terrain);
	else
		throw Error(reader.PositionOf(root),
			"this map has no ground; add {}, or <Terrain patches=\"8\"/> for a level one", terrainPath);
	if (const XmlElement* water =
			FindChild(FindChild(FindChild(FindChild(&root, "Environment"), "Water"), "WaterBody"), "Height"))
		map.water = reader.ReadFixed(*water, "");
	if (const XmlElement* settings = FindChild(&root, "ScriptSettings"); settings && !Trim(settings->text).empty())
	{
		const json::value parsed = ParseJson(BlankJsonComments(settings->text), reader.PositionOf(*settings));
		if (!parsed.is_object())
			throw Error(reader.PositionOf(*settings), "<ScriptSettings> must hold a JSON object");
		map.settings = parsed.get_object();
	}
	if (const XmlElement* script = FindChild(&root, "Script"))
		map.script = script->text;
	if (const XmlElement* entities = FindChild(&root, "Entities"))
		for (const XmlElement& element : entities->children)
			map.entities.push_back(reader.ReadEntity(element));
	return map;
}

} // namespace maniple
