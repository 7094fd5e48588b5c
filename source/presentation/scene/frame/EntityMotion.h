#pragma once

#include "presentation/scene/frame/ActorPlacer.h"

namespace maniple::scene
{

/// Remembers of each entity what two snapshots in a row tell, and one alone does not: where it turns from, how far it
/// has walked, and which animation it is leaving.
class EntityMotion
{
public:
	/// Does nothing if it is the snapshot that it has.
	void SetSnapshot(const std::shared_ptr<const SceneSnapshot>& next);

	/// The transform and the animation of one of the snapshot's entities, a share of the way through its tick.
	Placement Interpolate(std::size_t index, double progress) const;

private:
	struct State
	{
		float fromAngle = 0;
		float fromHeight = 0;
		double travelled = 0; ///< By the start of the tick.
		Playing previous;
		double changedAt = -1000; ///< The match's seconds when it left `previous`.
	};

	/// What one of the entities of `from` plays. One that is idle, but moves, plays `walk`.
	static Playing GetPlaying(
		const SceneSnapshot& from, const EntitySnapshot& row, const State& state, double progress);

	std::shared_ptr<const SceneSnapshot> snapshot;
	std::vector<State> states; ///< In the order of the snapshot's entities.
};

} // namespace maniple::scene
