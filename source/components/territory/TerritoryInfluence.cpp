#include "components/modifiers/ModifiedValue.h"
#include "components/space/PositionIndex.h"
#include "components/territory/TerritoryManager.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(TerritoryInfluence, (Script, IsRoot, bool(), "Land that is joined to a root is connected."),
	(Script, GetWeight, std::int32_t(), "Of its claim, at its centre."),
	(Script, GetRadius, std::int32_t(), "Where its claim falls to 0."));

/// Claims the land around an entity for its owner.
struct TerritoryInfluence
{
	static constexpr std::string_view Needs = "Position";
	static constexpr std::string_view Schema =
		"<element name='Radius' a:help='Where its claim ends'><ref name='nonNegativeFixed'/></element>"
		"<optional><element name='Weight'><ref name='nonNegativeDecimal'/></element></optional>"
		"<optional><element name='Root' a:help='Connects the land around it'><data type='boolean'/></element></optional>";

	struct Settings
	{
		double weight = 0;
		double radius = 0;
		bool isRoot = false;
	};

	Derived<Settings> settings;

	void Init(const ParamNode& params)
	{
		// Weights are doubles, because they can be too large for fixed point.
		settings = {params["Weight"].Exists() ? static_cast<double>(std::atoll(params["Weight"].text.c_str())) : 10000,
			params["Radius"].ToFixed().ToDouble(), params["Root"].ToBool()};
	}

	void Attach(Entity self) const { Service<TerritoryManager>(self.world).Invalidate(self); }
	void Deinit(Entity self) const { Attach(self); }
	void On(const PositionChanged&, Entity self) const { Attach(self); }
	void On(const OwnershipChanged&, Entity self) const { Attach(self); }
	void On(const Hotloaded&, Entity self) const { Attach(self); }

	void On(const ValueModification& message, Entity self) const
	{
		if (AffectsComponent(message, "TerritoryInfluence", self.id))
			Attach(self);
	}

	bool IsRoot(Entity self) const { return ApplyModifications("TerritoryInfluence/Root", settings->isRoot, self); }
	std::int32_t GetWeight(Entity self) const
	{
		return ToInteger(ApplyModifications("TerritoryInfluence/Weight", settings->weight, self));
	}
	std::int32_t GetRadius(Entity self) const
	{
		return ToInteger(ApplyModifications("TerritoryInfluence/Radius", settings->radius, self));
	}

	static std::int32_t ToInteger(double value) { return static_cast<std::int32_t>(std::clamp(value, 0.0, 1e9)); }
};
MANIPLE_COMPONENT(TerritoryInfluence, ITerritoryInfluence, Saved());

std::vector<Claim> ListClaims(World& world)
{
	std::vector<Claim> claims;
	const Lookup<const TerritoryInfluence> influences(world);
	for (EntityId entity = influences.GetPool().Next(InvalidEntity); entity != InvalidEntity && !IsLocal(entity);
		 entity = influences.GetPool().Next(entity))
		if (const IndexedEntity* indexed = Service<const PositionIndex>(world).FindPlaced(entity);
			indexed && indexed->owner > 0)
		{
			const TerritoryInfluence& influence = *influences.Find(entity);
			const Entity self{world, entity};
			claims.push_back({indexed->shape.centre, indexed->owner, influence.GetWeight(self),
				influence.GetRadius(self), influence.IsRoot(self)});
		}
	return claims;
}

void RegisterTerritoryInfluence(GameNatives& natives)
{
	natives.AddReplaceableComponent<TerritoryInfluence>();
}

} // namespace maniple
