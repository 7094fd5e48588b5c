#include "components/motion/UnitMotion.h"
#include "components/pathfinding/Obstruction.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(Footprint,
	(Script, GetShape, ScriptValue(),
		"`{type, radius, height}` for a circle, or `{type, width, depth, height}` for a square."),
	(Script, PickSpawnPoint, Vector3(EntityId entity),
		"A free place beside it, from the middle of its front outward. With none, all is -1."),
	(Script, PickSpawnPointBothPass, Vector3(EntityId entity), "As `PickSpawnPoint`, on ground that both can cross."));

/// The visible outline of an entity, around which the units that it produces or ejects are spawned.
struct Footprint
{
	static constexpr std::string_view Schema =
		"<choice><element name='Circle'><attribute name='radius'><ref name='positiveFixed'/></attribute></element>"
		"<element name='Square'><attribute name='width'><ref name='positiveFixed'/></attribute>"
		"<attribute name='depth'><ref name='positiveFixed'/></attribute></element></choice>"
		"<optional><element name='Height'><ref name='nonNegativeFixed'/></element></optional>"
		"<optional><element name='MaxSpawnDistance'><ref name='nonNegativeFixed'/></element></optional>";

	struct Settings
	{
		Shape outline;
		Fixed height;
		std::optional<Fixed> farthest;
	};

	Derived<Settings> settings;

	void Init(const ParamNode& params)
	{
		const Vector2 size{params["Square"]["@width"].ToFixed(), params["Square"]["@depth"].ToFixed()};
		const ParamNode& farthest = params["MaxSpawnDistance"];
		settings = {{{}, size * 0.5_fx, params["Circle"]["@radius"].ToFixed()}, params["Height"].ToFixed(),
			farthest.Exists() ? std::optional(std::min(farthest.ToFixed(), 1000_fx)) : std::nullopt};
	}

	ScriptValue GetShape(Entity self) const
	{
		Realm& realm = self.world.GetRealm();
		const Shape& outline = settings->outline;
		ScriptValue shape = realm.NewObject();
		shape.Define("type", realm.NewString(outline.IsRound() ? "circle" : "square"));
		if (outline.IsRound())
			shape.Define("radius", ToScript(realm, outline.radius));
		else
		{
			shape.Define("width", ToScript(realm, outline.half.x * 2_fx));
			shape.Define("depth", ToScript(realm, outline.half.y * 2_fx));
		}
		shape.Define("height", ToScript(realm, settings->height));
		return shape;
	}

	Vector3 PickSpawnPoint(EntityId spawned, Entity self) const { return Pick({spawned}, self); }
	Vector3 PickSpawnPointBothPass(EntityId spawned, Entity self) const { return Pick({spawned, self.id}, self); }

private:
	/// Points `spacing` apart on a ring around the outline, ordered from the middle of the front outward.
	static std::vector<Vector2> ListRing(const Shape& outline, Fixed distance, Fixed spacing)
	{
		std::vector<Vector2> places;
		const Vector2 half = outline.half + Vector2{distance, distance};
		const Fixed radius = outline.radius + distance;
		const Fixed length = outline.IsRound() ? radius * Fixed::Pi() : (half.x + half.y) * 2_fx;
		for (Fixed along; along < length; along += spacing)
		{
			Vector2 place{
				std::min({along, half.x, length - along}), std::clamp(half.x + half.y - along, -half.y, half.y)};
			if (outline.IsRound())
				place = Vector2{0_fx, radius}.Rotated(along / radius);
			places.insert(places.end(), {place, {-place.x, place.y}});
		}
		return places;
	}

	/// The points for units of that radius on `count` rings from `first` on, taken from each ring by turns. Rings
	/// beyond the template's limit are left out.
	std::vector<Vector2> ListRings(int first, int count, Fixed radius) const
	{
		std::vector<std::vector<Vector2>> rings;
		for (int ring = first; ring < first + count; ++ring)
			if (const Fixed distance = radius * (1.5_fx + Fixed::FromInt(3 * ring));
				ring == 0 || distance <= settings->farthest.value_or(Fixed::Max()))
				rings.push_back(ListRing(settings->outline, distance, radius * 3_fx));
		std::vector<Vector2> places;
		for (std::size_t i = 0; !rings.empty() && i < rings.back().size(); ++i)
			for (const std::vector<Vector2>& ring : rings)
				if (i < ring.size())
					places.push_back(ring[i]);
		return places;
	}

	/// Finds a free point for `movers.front()`, on terrain that every one of `movers` can cross.
	Vector3 Pick(const std::vector<EntityId>& movers, Entity self) const
	{
		constexpr int MaxRings = 6;
		const PositionIndex& positions = Service<const PositionIndex>(self.world);
		const IndexedEntity* indexed = positions.FindPlaced(self.id);
		const IndexedEntity* spawned = positions.Find(movers.front());
		const Fixed radius = std::max(spawned ? spawned->shape.Reach() : 0_fx, 0.4_fx);
		std::vector<const PassabilityLayer*> layers;
		for (const EntityId mover : movers)
			if (const UnitMotion* motion = indexed ? FindNative<const UnitMotion>({self.world, mover}) : nullptr)
				layers.push_back(
					Service<Pathfinder>(self.world)
						.GetLayer(motion->settings->passClass, indexed->owner, PassabilityInputs(self.world)));
		const auto isFree = [&](Vector2 place) {
			return std::ranges::none_of(layers,
					   [&](const PassabilityLayer* layer) { return layer && layer->solid.Get(Cell::At(place)); }) &&
				std::ranges::all_of(FindObstructions(self.world, Shape{place, {}, radius}, Obstruction::Movement),
					[&](EntityId other) { return other == movers.front(); });
		};
		// By the classic rules, units line up three deep.
		const int depth = Service<Pathfinder>(self.world).GetConfig(self.world).IsClassic() ? 3 : 1;
		for (int ring = 0; indexed && (settings->farthest || ring < MaxRings); ring += depth)
		{
			const std::vector<Vector2> places = ListRings(ring, depth, radius);
			if (places.empty())
				break;
			for (const Vector2 local : places)
				if (const Vector2 place = indexed->shape.centre + local.Rotated(indexed->angle); isFree(place))
					return {place.x, {}, place.y};
		}
		return {-1_fx, -1_fx, -1_fx};
	}
};
MANIPLE_COMPONENT(Footprint, IFootprint, Saved());

void RegisterFootprint(GameNatives& natives)
{
	natives.AddReplaceableComponent<Footprint>();
}

} // namespace maniple
