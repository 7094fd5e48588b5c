#include "presentation/scene/frame/EntityMotion.h"

namespace maniple::scene
{
namespace
{

float MeasureOverGround(const std::array<float, 3>& from, const std::array<float, 3>& to)
{
	return glm::length(glm::vec2(to[0] - from[0], to[2] - from[2]));
}

} // namespace

Playing EntityMotion::GetPlaying(
	const SceneSnapshot& from, const EntitySnapshot& row, const State& state, double progress)
{
	static const std::string walk = "walk";
	const float step = MeasureOverGround(row.from, row.to);
	const double travelled = state.travelled + step * progress;
	if (*row.animation != "idle")
		return {row.animation, (from.tick + progress - row.animationTick) * from.tickSeconds, travelled};
	// Each entity has its own phase, so that a group does not move as one.
	return {step > 0 ? &walk : row.animation, (from.tick + progress) * from.tickSeconds + 10 * Scatter(row.seed),
		travelled};
}

void EntityMotion::SetSnapshot(const std::shared_ptr<const SceneSnapshot>& next)
{
	if (next == snapshot)
		return;
	const std::shared_ptr<const SceneSnapshot> last = std::exchange(snapshot, next);
	const std::vector<State> lastStates = std::exchange(states, {});
	// After a seek or a load, nothing follows from what was shown before.
	const bool follows = last && next->tick >= last->tick &&
		(next->tick - last->tick <= 1 || (next->tick - last->tick) * next->tickSeconds < 1);
	states.reserve(next->entities.size());
	std::size_t at = 0;
	for (const EntitySnapshot& row : next->entities)
	{
		while (follows && at < lastStates.size() && last->entities[at].entity < row.entity)
			++at;
		State& state = states.emplace_back(State{row.rotation[1], row.from[1], 10 * Scatter(row.seed)});
		if (!follows || at == lastStates.size() || last->entities[at].entity != row.entity)
			continue;
		const EntitySnapshot& before = last->entities[at];
		state = lastStates[at];
		if (next->tick == last->tick)
			continue;
		const Playing played = GetPlaying(*last, before, state, 1);
		const float skipped = MeasureOverGround(before.to, row.from);
		state.fromAngle = before.rotation[1];
		// The snapshot has the ground's height at the start of the tick, but not that of a jump or a flight.
		state.fromHeight = skipped == 0 ? before.to[1] : row.from[1];
		state.travelled = played.travelled + skipped;
		if (GetPlaying(*next, row, state, 0).name != played.name || row.animationTick != before.animationTick)
		{
			state.previous = played;
			state.changedAt = next->tick * next->tickSeconds;
		}
	}
}

Placement EntityMotion::Interpolate(std::size_t index, double progress) const
{
	constexpr double FadeSeconds = 0.15;
	const EntitySnapshot& row = snapshot->entities[index];
	const State& state = states[index];
	const auto share = static_cast<float>(progress);
	Affine transform = Affine::At(glm::mix(glm::vec3(row.from[0], state.fromHeight, row.from[2]),
									  glm::vec3(row.to[0], row.to[1], row.to[2]), share),
		state.fromAngle == row.rotation[1] ? state.fromAngle : MixAngles(state.fromAngle, row.rotation[1], share));
	if (row.rotation[0] != 0 || row.rotation[2] != 0)
		transform = transform * Affine::Tilted(row.rotation[0], row.rotation[2]);
	const double sinceChange = (snapshot->tick + progress) * snapshot->tickSeconds - state.changedAt;
	return {{transform}, GetPlaying(*snapshot, row, state, progress), state.previous,
		static_cast<float>(std::max(1 - sinceChange / FadeSeconds, 0.0)), false, row.entity, row.owner, row.entity};
}

} // namespace maniple::scene
