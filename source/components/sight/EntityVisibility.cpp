#include "components/audiovisual/VisualActor.h"
#include "components/sight/Sight.h"
#include "components/space/PositionIndex.h"

namespace maniple
{

// The methods of `Sight` that decide an entity's visibility, and so call scripts and post messages.

namespace
{

/// A script's answer, or `undefined` if the entity has no such component or that has no such method.
ScriptValue CallScript(
	Entity subject, InterfaceId interface, const char* method, std::initializer_list<ScriptValue> arguments)
{
	const CompiledTemplate* compiled = subject.world.GetEntities().Find(subject.id);
	const ScriptValue component = compiled && compiled->Has(interface)
		? subject.world.GetComponentManager().QueryScriptInterface(subject.id, interface)
		: ScriptValue();
	const ScriptValue function = component.IsObject() ? component.Get(method) : ScriptValue();
	return function.IsFunction() ? function.Apply(component, arguments) : ScriptValue();
}

/// As `CallScript`, but also `undefined` if the script fails and the match keeps going.
ScriptValue CallScriptGuarded(
	Entity subject, InterfaceId interface, const char* method, std::initializer_list<ScriptValue> arguments = {})
{
	ScriptValue answer;
	subject.world.Guard(subject.id, [&] { answer = CallScript(subject, interface, method, arguments); });
	return answer;
}

constexpr InterfaceId VisibilityId = EngineInterfaceId("Visibility");
constexpr InterfaceId FoggingId = EngineInterfaceId("Fogging");
constexpr InterfaceId MirageId = EngineInterfaceId("Mirage");

/// Calls the script's `GetVisibility`. Returns nothing if that fails and the match keeps going.
std::optional<Visibility> CallGetVisibility(Entity subject, PlayerId player, Visibility ground)
{
	std::optional<Visibility> answer;
	subject.world.Guard(subject.id, [&] {
		const ScriptValue said = CallScript(subject, VisibilityId, "GetVisibility",
			{ScriptValue::Number(player), ScriptValue::Boolean(ground == Visibility::Visible),
				ScriptValue::Boolean(ground != Visibility::Hidden)});
		answer = static_cast<Visibility>(
			std::min<std::uint8_t>(2, FromScript<std::uint8_t>(said, "what GetVisibility returns")));
	});
	return answer;
}

/// Whether fog hides an entity, because a mirage stands in for it or the player has never seen it.
bool IsHiddenByFog(Entity subject, PlayerId player, bool isOwn)
{
	const ScriptValue number = ScriptValue::Number(player);
	if (!isOwn && !CallScriptGuarded(subject, FoggingId, "IsActivated").IsTruthy())
		return false;
	return CallScriptGuarded(subject, FoggingId, "IsMiraged", {number}).IsTruthy() ||
		(!isOwn && !CallScriptGuarded(subject, FoggingId, "WasSeen", {number}).IsTruthy());
}

} // namespace

void Sight::Track(Entity subject)
{
	// During a load, the system entity is tracked before the map is known.
	if (!HasMap())
		return;
	const Record* record = MakeRecord(subject);
	if (!record)
	{
		Packed<Record>& list = IsLocal(subject.id) ? caches->localRecords : records;
		if (const Record* old = FindRecord(subject.id))
			list.erase(list.begin() + (old - list.data()));
		return;
	}
	if ((record->flags & Record::IsRead) != 0)
		return;
	const VisualActor* actor = FindNative<const VisualActor>(subject);
	const bool retains =
		(actor && *actor->retainsInFog) || CallScriptGuarded(subject, VisibilityId, "GetRetainInFog").IsTruthy();
	const bool always = CallScriptGuarded(subject, VisibilityId, "GetAlwaysVisible").IsTruthy();
	if (Record* read = FindRecord(subject.id))
		read->flags |= Record::IsRead | (retains ? Record::RetainsInFog : 0U) | (always ? Record::AlwaysVisible : 0U);
	MarkDirty(subject);
}

void Sight::On(const Hotloaded&, Entity self)
{
	for (std::size_t i = 0; i < records.size(); ++i)
	{
		records[i].flags &= ~(Record::IsRead | Record::RetainsInFog | Record::AlwaysVisible);
		Track({self.world, records[i].entity});
	}
}

Visibility Sight::ComputeVisibility(Entity subject, PlayerId player)
{
	const PositionIndex& positions = Service<const PositionIndex>(subject.world);
	Flush(positions);
	const IndexedEntity* indexed = positions.FindPlaced(subject.id);
	const Record* record = FindRecord(subject.id);
	if (!indexed || !record)
		return indexed ? Visibility::Visible : Visibility::Hidden;
	const std::uint32_t flags = record->flags;
	const bool isOwn = indexed->owner == player;
	const Visibility ground = AtCorner(caches->field.IndexAt(indexed->shape.centre), player);
	const ScriptValue mirageOf = CallScriptGuarded(subject, MirageId, "GetPlayer");
	if (!mirageOf.IsUndefined())
	{
		const bool isFor = mirageOf.IsNumber() && mirageOf.AsNumber() == player;
		return isFor && ground == Visibility::Fogged && (flags & Record::RetainsInFog) != 0 ? ground
																							: Visibility::Hidden;
	}
	if ((flags & Record::IsScripted) != 0 && !SeesAll(player))
		if (const std::optional<Visibility> answer = CallGetVisibility(subject, player, ground))
			return *answer;
	if ((flags & Record::AlwaysVisible) != 0)
		return Visibility::Visible;
	if (ground != Visibility::Fogged)
		return ground;
	return (flags & Record::RetainsInFog) == 0 || IsHiddenByFog(subject, player, isOwn) ? Visibility::Hidden : ground;
}

void Sight::PostVisibilityChanges(World& world)
{
	// A handler may create a mirage, which should show in this tick. What is pending after the last round waits a tick.
	constexpr int MaxRounds = 3;
	for (int round = 0; round < MaxRounds && !caches->pending.empty(); ++round)
	{
		std::vector<EntityId> entities = std::exchange(caches->pending, {});
		std::ranges::sort(entities);
		for (const EntityId entity : entities)
		{
			const unsigned players = FindRecord(entity) ? std::exchange(FindRecord(entity)->pending, 0) : 0;
			for (PlayerId player = 1; player < playerCount; ++player)
			{
				if ((players >> BitIndexOf(player) & 1) == 0)
					continue;
				Visibility now = Visibility::Hidden;
				world.Guard(entity, [&] { now = ComputeVisibility({world, entity}, player); });
				Record* record = FindRecord(entity);
				if (!record || record->SeenBy(player) == now)
					continue;
				const auto before = static_cast<std::uint32_t>(record->SeenBy(player));
				record->seen ^= (before ^ static_cast<std::uint32_t>(now)) << 2 * BitIndexOf(player);
				Entity{world, entity}.Post(VisibilityChanged{
					player, entity, static_cast<std::int32_t>(before), static_cast<std::int32_t>(now)});
			}
		}
		Flush(Service<const PositionIndex>(world));
	}
}

void Sight::Explore(World& world, PlayerId player, const std::function<bool(Vector2)>& chosen)
{
	if (!HasMap() || player <= 0 || player > MaxPlayers)
		return;
	SetPlayerCount(player + 1);
	const SightGrid& field = caches->field;
	std::vector<bool> marked(field.Size());
	CellRect{0, 0, field.side, field.side}.ForEach([&](Cell corner) {
		const Vector2 place{Fixed::FromInt(corner.x * TileSize), Fixed::FromInt(corner.y * TileSize)};
		if (const std::size_t index = field.IndexAt(place); (marked[index] = field.Contains(index) && chosen(place)))
			planes[static_cast<std::size_t>(player)].Explore(index);
	});
	MarkAllPending();
	const PositionIndex& positions = Service<const PositionIndex>(world);
	Flush(positions);
	std::vector<EntityId> remembered;
	for (const Record& record : records)
		if (const IndexedEntity* indexed = positions.FindPlaced(record.entity); indexed &&
			marked[field.IndexAt(indexed->shape.centre)] &&
			AtCorner(field.IndexAt(indexed->shape.centre), player) == Visibility::Fogged)
			remembered.push_back(record.entity);
	for (const EntityId entity : remembered)
		CallScriptGuarded({world, entity}, FoggingId, "ForceMiraging", {ScriptValue::Number(player)});
}

} // namespace maniple
