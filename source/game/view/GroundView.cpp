#include "components/IPosition.h"
#include "components/audiovisual/VisualActor.h"
#include "components/motion/UnitMotion.h"
#include "components/ranges/RangeManager.h"
#include "components/territory/TerritoryManager.h"
#include "game/view/SeenEntities.h"
#include "game/view/WorldApi.h"
#include "script/TypedArrays.h"

namespace maniple
{

namespace
{

float ToFloat(Fixed value)
{
	return static_cast<float>(value.ToDouble());
}

ScriptValue ReadGround(Realm& realm, World& world)
{
	const TerrainData& land = Service<const Terrain>(world).land;
	if (land.tiles == 0)
		return ScriptValue::Null();
	std::vector<float> heights;
	for (const std::uint16_t height : land.heights)
		heights.push_back(static_cast<float>(height) / TerrainData::HeightsPerMetre);
	ScriptValue ground = realm.NewObject();
	ground.Define("tiles", ToScript(realm, land.tiles));
	ground.Define("tileSize", ToScript(realm, TileSize));
	ground.Define("water", ToScript(realm, Service<const WaterManager>(world).level));
	ground.Define("heights", NewTypedArray(realm, heights));
	ground.Define("kinds", NewTypedArray(realm, land.kinds));
	ground.Define("kindNames", ToScript(realm, land.kindNames));
	return ground;
}

std::vector<std::uint8_t> ReadPassability(World& world, const std::string& className, PlayerId player)
{
	Pathfinder& pathfinder = Service<Pathfinder>(world);
	const PassabilityLayer* layer =
		pathfinder.GetLayer(pathfinder.GetConfig(world).IndexOf(className), player, PassabilityInputs(world));
	if (!layer)
		return {};
	const BitGrid& blocked = layer->routes.blocked;
	const auto side = static_cast<std::size_t>(blocked.Side());
	std::vector<std::uint8_t> cells(side * side);
	for (std::size_t y = 0; y < side; ++y)
	{
		const std::uint64_t* row = blocked.Row(static_cast<std::int32_t>(y));
		for (std::size_t x = 0; x < side; ++x)
			cells[y * side + x] = row[x / 64] >> x % 64 & 1;
	}
	return cells;
}

/// Gathers the columns that `World.Survey` returns.
class Survey
{
public:
	Survey(World& seen, double tickProgress) :
		world(seen), progress(tickProgress), actors(seen), motions(seen), land(Service<const Terrain>(seen).land)
	{
	}

	void Add(EntityId entity, const IndexedEntity& body, Visibility visibility)
	{
		const std::optional<IPosition> position = Entity{world, entity}.Query<IPosition>();
		const Vector2 to = body.shape.centre;
		// A script in place of a native component is not called, because it could change its state.
		const bool isNative = position && position->component.native;
		const Vector2 from = isNative ? position->GetTickStart() : to;
		const Vector2 at = from + (to - from) * Fixed::FromDouble(progress).value_or(1_fx);
		const VisualActor* actor = actors.Find(entity);
		const UnitMotion* motion = motions.Find(entity);
		const double age =
			actor ? (world.GetTick() - actor->startedAt + progress) * world.GetTickLength().ToDouble() : 0;
		const CompiledTemplate* compiled = world.GetEntities().Find(entity);
		const auto [known, isNew] = templates.try_emplace(compiled);
		known->second = isNew ? IndexOfName(compiled->name) : known->second;
		Append(integers,
			{static_cast<std::int32_t>(entity), known->second, body.owner, static_cast<std::int32_t>(visibility),
				actor ? IndexOfName(actor->animation) : 0, actor ? IndexOfName(actor->look) : 0});
		Append(floats,
			{ToFloat(at.x), ToFloat(isNative ? position->GetHeightAt(at.x, at.y) : land.HeightAt(at)), ToFloat(at.y),
				ToFloat(body.angle), motion ? ToFloat(motion->speed) : 0.F, static_cast<float>(age)});
	}

	ScriptValue ToScript(Realm& realm) const
	{
		constexpr std::array IntegerNames{"entity", "template", "owner", "visibility", "animation", "variant"};
		constexpr std::array FloatNames{"x", "y", "z", "angle", "speed", "animationAge"};
		ScriptValue survey = realm.NewObject();
		survey.Define("count", maniple::ToScript(realm, integers[0].size()));
		for (std::size_t i = 0; i < Columns; ++i)
		{
			survey.Define(IntegerNames.at(i), NewTypedArray(realm, integers.at(i)));
			survey.Define(FloatNames.at(i), NewTypedArray(realm, floats.at(i)));
		}
		survey.Define("names", maniple::ToScript(realm, names));
		return survey;
	}

private:
	static constexpr std::size_t Columns = 6;

	template<class T>
	static void Append(std::array<std::vector<T>, Columns>& columns, const std::array<T, Columns>& row)
	{
		for (std::size_t i = 0; i < Columns; ++i)
			columns[i].push_back(row[i]);
	}

	/// The index of a name in `names`, to which a new name is added.
	std::int32_t IndexOfName(std::string_view name)
	{
		if (name.empty())
			return 0;
		const auto [entry, isNew] = numbers.try_emplace(name, static_cast<std::int32_t>(names.size()));
		if (isNew)
			names.push_back(name);
		return entry->second;
	}

	World& world;
	const double progress;
	const Lookup<const VisualActor> actors;
	const Lookup<const UnitMotion> motions;
	const TerrainData& land;
	std::array<std::vector<std::int32_t>, Columns> integers;
	std::array<std::vector<float>, Columns> floats;
	std::vector<std::string_view> names{""};
	boost::unordered_flat_map<std::string_view, std::int32_t, std::hash<std::string_view>> numbers;
	boost::unordered_flat_map<const CompiledTemplate*, std::int32_t> templates;
};

ScriptValue TakeSurvey(Realm& realm, World& world, double progress, PlayerId player, const std::array<double, 4>& box)
{
	Survey survey(world, progress);
	const auto isInBox = [&](const IndexedEntity& body) {
		const Vector2 at = body.shape.centre;
		return at.x.ToDouble() >= box[0] && at.y.ToDouble() >= box[1] && at.x.ToDouble() <= box[2] &&
			at.y.ToDouble() <= box[3];
	};
	ForEachSeenEntity(world, player, isInBox, [&](EntityId entity, const IndexedEntity& body, Visibility visibility) {
		survey.Add(entity, body, visibility);
	});
	return survey.ToScript(realm);
}

std::vector<float> ReadRoutes(World& world)
{
	std::vector<float> numbers;
	Query<const UnitMotion>(world).InOrder([&](EntityId entity, const UnitMotion& motion) {
		const IndexedEntity* body = Service<const PositionIndex>(world).FindPlaced(entity);
		const std::vector<Vector2>& points = motion.journey.route.points;
		if (!body || points.empty())
			return;
		numbers.insert(numbers.end(),
			{static_cast<float>(body->owner), static_cast<float>(points.size() + 1), ToFloat(body->shape.centre.x),
				ToFloat(body->shape.centre.y)});
		for (auto point = points.rbegin(); point != points.rend(); ++point)
			numbers.insert(numbers.end(), {ToFloat(point->x), ToFloat(point->y)});
	});
	return numbers;
}

std::vector<float> ReadRanges(World& world)
{
	std::vector<float> numbers;
	for (const ActiveQuery& query : Service<const RangeManager>(world).queries)
		if (const IndexedEntity* body = Service<const PositionIndex>(world).FindPlaced(query.source);
			body && query.isEnabled)
			numbers.insert(numbers.end(),
				{ToFloat(body->shape.centre.x), ToFloat(body->shape.centre.y), ToFloat(query.filter.min),
					ToFloat(query.filter.max), static_cast<float>(query.matches.size())});
	return numbers;
}

} // namespace

const char* const GroundViewTypes = R"(
/** Heights are at the corners of tiles, in metres. Rows go by rising z. */
interface Ground
{
	tiles: number;
	tileSize: number;
	water: number;
	heights: Float32Array;
	kinds: Uint16Array;
	kindNames: string[];
}

/** A row for each entity. `template`, `animation` and `variant` are indices into `names`. */
interface Survey
{
	count: number;
	entity: Int32Array;
	template: Int32Array;
	owner: Int32Array;
	visibility: Int32Array;
	animation: Int32Array;
	variant: Int32Array;
	x: Float32Array;
	y: Float32Array;
	z: Float32Array;
	angle: Float32Array;
	speed: Float32Array;
	animationAge: Float32Array;
	names: string[];
}
)";

void DefineGroundView(Realm& realm, const ScriptValue& api, const ViewedWorld& viewed)
{
	using Edge = std::optional<double>;
	DefineApi(realm, api, "Survey",
		{"(player: number, x0?: number, z0?: number, x1?: number, z1?: number): Survey",
			"Typed arrays with a row for each entity in the box that is not hidden from the player; -1 sees all. It is "
			"far quicker than `Select`."},
		[&realm, &viewed](PlayerId player, Edge x0, Edge z0, Edge x1, Edge z1) {
			return TakeSurvey(realm, viewed.Require(), viewed.progress, player,
				{x0.value_or(-1e9), z0.value_or(-1e9), x1.value_or(1e9), z1.value_or(1e9)});
		});
	DefineApi(realm, api, "GetGround",
		{"(): Ground | null", "The map's heights and kinds of ground, or `null` if there is no map."},
		[&realm, &viewed] { return ReadGround(realm, viewed.Require()); });
	DefineApi(realm, api, "GetSight",
		{"(player: number): Uint8Array",
			"The grid of a player's sight, in rows by rising z: 0 is unexplored, 1 explored and 2 visible."},
		[&realm, &viewed](PlayerId player) { return NewTypedArray(realm, ReadSight(viewed.Require(), player)); });
	DefineApi(realm, api, "GetPassability",
		{"(className: string, player?: number): Uint8Array",
			"The pathfinder's grid for a class of mover, in rows by rising z: 1 where blocked. Gates that open for "
			"`player` count as open."},
		[&realm, &viewed](const std::string& className, std::optional<PlayerId> player) {
			return NewTypedArray(realm, ReadPassability(viewed.Require(), className, player.value_or(InvalidPlayer)));
		});
	DefineApi(
		realm, api, "ListPassabilityClasses", {"(): string[]", "The names that `GetPassability` takes."}, [&viewed] {
			World& world = viewed.Require();
			std::vector<std::string> names;
			for (const PassabilityClass& each : Service<Pathfinder>(world).GetConfig(world).classes)
				names.push_back(each.name);
			return names;
		});
	DefineApi(realm, api, "GetTerritory",
		{"(): Uint8Array", "The grid of territory, in rows by rising z. The low five bits of a square are its owner."},
		[&realm, &viewed] {
			return NewTypedArray(realm, Service<const TerritoryManager>(viewed.Require()).grid.squares);
		});
	DefineApi(realm, api, "GetRoutes",
		{"(): Float32Array",
			"For each unit that follows a route: its owner, the number of points, and then the x and z of each point, "
			"starting where it stands."},
		[&realm, &viewed] { return NewTypedArray(realm, ReadRoutes(viewed.Require())); });
	DefineApi(realm, api, "GetRanges",
		{"(): Float32Array",
			"Five numbers for each enabled range query: x, z, its minimum and maximum range, and how many entities "
			"match."},
		[&realm, &viewed] { return NewTypedArray(realm, ReadRanges(viewed.Require())); });
}

} // namespace maniple
