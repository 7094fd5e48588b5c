#include "components/PositionIndex.h"
#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "components/Sight.h"
#include "simulation/GameNatives.h"

namespace maniple
{

namespace
{

PlayerId AskOwner(Entity subject)
{
	const std::optional<IOwnership> ownership = subject.Query<IOwnership>();
	return ownership ? ownership->GetOwner() : InvalidPlayer;
}

} // namespace

void PositionIndex::Replace(Entity subject, Body& body, Body next)
{
	if (!next.shape.IsRound() && (next.angle != body.angle || body.shape.IsRound()))
		next.shape.front = {Sin(next.angle), Cos(next.angle)};
	const Body old = std::exchange(body, next);
	const bool stays = old.inWorld == body.inWorld && old.owner == body.owner && old.shape.half == body.shape.half &&
		old.shape.radius == body.shape.radius;
	if (IsLocal(subject.id) || (stays && old.shape.centre == body.shape.centre))
		return;
	body.changedAt = ++store->stamp;
	if (!stays || Cell::At(old.shape.centre) != Cell::At(body.shape.centre))
		Service<Sight>(subject.world).Touch(subject);
	if (old.inWorld)
	{
		SpatialIndex::Bucket& bucket = store->indices[IndexOf(old.owner)].At(old.shape.centre);
		bucket.changedAt = store->stamp;
		if (stays && &bucket == &store->indices[IndexOf(old.owner)].At(body.shape.centre))
		{
			bucket.entries[body.slot].at = body.shape.centre;
			return;
		}
		bucket.entries[old.slot] = bucket.entries.back();
		store->table.Find(bucket.entries.back().entity)->slot = old.slot;
		bucket.entries.pop_back();
	}
	if (!body.inWorld)
		return;
	store->indices.resize(std::max(store->indices.size(), IndexOf(body.owner) + 1));
	SpatialIndex& index = store->indices[IndexOf(body.owner)];
	SpatialIndex::Bucket& bucket = index.At(body.shape.centre);
	body.slot = static_cast<std::uint32_t>(bucket.entries.size());
	bucket.entries.push_back({body.shape.centre, subject.id, body.shape.Reach()});
	bucket.changedAt = store->stamp;
	index.largest = std::max(index.largest, bucket.entries.back().size);
}

void PositionIndex::SetOutline(Entity subject, Vector2 half, Fixed radius)
{
	if (Body* body = store->table.Find(subject.id))
	{
		Body next = *body;
		next.shape = {body->shape.centre, half, radius, half == Vector2() ? Shape().front : body->shape.front};
		Replace(subject, *body, next);
	}
}

void PositionIndex::ReadOwner(Entity subject)
{
	const PlayerId owner = Find(subject.id) ? AskOwner(subject) : InvalidPlayer;
	if (Body* body = store->table.Find(subject.id))
	{
		Body next = *body;
		next.owner = owner;
		Replace(subject, *body, next);
	}
}

void PositionIndex::Touch(EntityId entity)
{
	if (const Body* body = IsLocal(entity) ? nullptr : FindPlaced(entity))
		store->indices[IndexOf(body->owner)].At(body->shape.centre).changedAt = ++store->stamp;
}

void PositionIndex::Track(Entity subject)
{
	const CompiledTemplate* compiled = subject.world.GetEntities().Find(subject.id);
	const std::optional<IPosition> position =
		compiled && compiled->Has(IPosition::Id) ? subject.Query<IPosition>() : std::nullopt;
	if (!position)
	{
		if (Find(subject.id))
			Observe(PositionChanged{subject.id}, subject);
		return store->table.Erase(subject.id);
	}
	if (!Find(subject.id))
		store->table.Set(subject.id, {});
	ReadOwner(subject);
	// A script's position need not have any method, so it is asked only for those that it has.
	const auto answers = [&](const char* method) {
		return position->component.native || position->component.script.Get(method).IsFunction();
	};
	if (answers("IsInWorld") && answers("GetPosition2D") && position->IsInWorld())
	{
		const Vector2 at = position->GetPosition2D();
		Observe(
			PositionChanged{subject.id, true, at.x, at.y, answers("GetRotation") ? position->GetRotation().y : 0_fx},
			subject);
	}
}

void PositionIndex::Observe(const PositionChanged& message, Entity self)
{
	if (Body* body = store->table.Find(message.entity))
	{
		Body next = *body;
		next.inWorld = message.inWorld;
		next.shape.centre = {message.x, message.z};
		next.angle = message.a;
		Replace({self.world, message.entity}, *body, next);
	}
}

void RegisterPositionIndex(GameNatives& natives)
{
	natives.AddReplaceableComponent<PositionIndex>();
}

} // namespace maniple
