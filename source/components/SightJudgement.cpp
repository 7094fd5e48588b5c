#include "components/PositionIndex.h"
#include "components/Sight.h"
#include "components/VisualActor.h"

namespace maniple
{

// The half of `Sight` that asks scripts, and tells them.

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

/// The same, and also `undefined` if the script fails and the match goes on.
ScriptValue AskScript(
	Entity subject, InterfaceId interface, const char* method, std::initializer_list<ScriptValue> arguments = {})
{
	ScriptValue answer;
	subject.world.Guard(subject.id, [&] { answer = CallScript(subject, interface, method, arguments); });
	return answer;
}

constexpr InterfaceId VisibilityId = EngineInterfaceId("Visibility");
constexpr InterfaceId FoggingId = EngineInterfaceId("Fogging");
constexpr InterfaceId MirageId = EngineInterfaceId("Mirage");

/// Gives nothing if the script fails and the match goes on.
std::optional<Visibility> AskVisibility(Entity subject, PlayerId player, Visibility ground)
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

/// Where a mirage stands in for an entity, or it was never seen, the fog hides the entity itself.
bool IsHiddenByFog(Entity subject, PlayerId player, bool isOwn)
{
	const ScriptValue number = ScriptValue::Number(player);
	if (!isOwn && !AskScript(subject, FoggingId, "IsActivated").IsTruthy())
		return false;
	return AskScript(subject, FoggingId, "IsMiraged", {number}).IsTruthy() ||
		(!isOwn && !AskScript(subject, FoggingId, "WasSeen", {number}).IsTruthy());
}

} // namespace

void Sight::Track(Entity subject)
{
	// In a load, the system entity comes here before the map is known.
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
		(actor && *actor->retainsInFog) || AskScript(subject, VisibilityId, "GetRetainInFog").IsTruthy();
	const bool always = AskScript(subject, VisibilityId, "GetAlwaysVisible").IsTruthy();
	if (Record* read = FindRecord(subject.id))
		read->flags |= Record::IsRead | (retains ? Record::RetainsInFog : 0U) | (always ? Record::AlwaysVisible : 0U);
	Touch(subject);
}

void Sight::On(const Hotloaded&, Entity self)
{
	for (std::size_t i = 0; i < records.size(); ++i)
	{
		records[i].flags &= ~(Record::IsRead | Record::RetainsInFog | Record::AlwaysVisible);
		Track({self.world, records[i].entity});
	}
}

Visibility Sight::Judge(Entity subject, PlayerId player)
{
	const PositionIndex& bodies = Service<const PositionIndex>(subject.world);
	Flush(bodies);
	const Body* body = bodies.FindPlaced(subject.id);
	const Record* record = FindRecord(subject.id);
	if (!body || !record)
		return body ? Visibility::Visible : Visibility::Hidden;
	const std::uint32_t flags = record->flags;
	const bool isOwn = body->owner == player;
	const Visibility ground = AtCorner(caches->field.IndexAt(body->shape.centre), player);
	const ScriptValue mirageOf = AskScript(subject, MirageId, "GetPlayer");
	if (!mirageOf.IsUndefined())
	{
		const bool isFor = mirageOf.IsNumber() && mirageOf.AsNumber() == player;
		return isFor && ground == Visibility::Fogged && (flags & Record::RetainsInFog) != 0 ? ground
																							: Visibility::Hidden;
	}
	if ((flags & Record::IsScripted) != 0 && !SeesAll(player))
		if (const std::optional<Visibility> answer = AskVisibility(subject, player, ground))
			return *answer;
	if ((flags & Record::AlwaysVisible) != 0)
		return Visibility::Visible;
	if (ground != Visibility::Fogged)
		return ground;
	return (flags & Record::RetainsInFog) == 0 || IsHiddenByFog(subject, player, isOwn) ? Visibility::Hidden : ground;
}

void Sight::Announce(World& world)
{
	// A handler may make a mirage, which should show in the same tick. What is still pending then waits for the next.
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
				if ((players >> PlaceOf(player) & 1) == 0)
					continue;
				Visibility now = Visibility::Hidden;
				world.Guard(entity, [&] { now = Judge({world, entity}, player); });
				Record* record = FindRecord(entity);
				if (!record || record->SeenBy(player) == now)
					continue;
				const auto before = static_cast<std::uint32_t>(record->SeenBy(player));
				record->seen ^= (before ^ static_cast<std::uint32_t>(now)) << 2 * PlaceOf(player);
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
	const SightField& field = caches->field;
	std::vector<bool> marked(field.Size());
	CellRect{0, 0, field.side, field.side}.ForEach([&](Cell corner) {
		const Vector2 place{Fixed::FromInt(corner.x * TileSize), Fixed::FromInt(corner.y * TileSize)};
		if (const std::size_t index = field.IndexAt(place); (marked[index] = field.Contains(index) && chosen(place)))
			planes[static_cast<std::size_t>(player)].Explore(index);
	});
	MarkAllPending();
	const PositionIndex& bodies = Service<const PositionIndex>(world);
	Flush(bodies);
	std::vector<EntityId> remembered;
	for (const Record& record : records)
		if (const Body* body = bodies.FindPlaced(record.entity); body && marked[field.IndexAt(body->shape.centre)] &&
			AtCorner(field.IndexAt(body->shape.centre), player) == Visibility::Fogged)
			remembered.push_back(record.entity);
	for (const EntityId entity : remembered)
		AskScript({world, entity}, FoggingId, "ForceMiraging", {ScriptValue::Number(player)});
}

} // namespace maniple
