#pragma once

#include "presentation/scene/frame/DrawList.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple::scene
{

/// The particles that are alive. Each follows from its birth alone, and births follow the match's clock, so they look
/// the same at any frame rate and stand still in a pause.
class Particles
{
public:
	/// While there are this many, no more are born.
	static constexpr std::size_t MaxCount = 50'000;

	/// Removes those that have died. Going back in time removes all.
	void SetTime(double seconds);

	/// Gives birth to what a source has emitted since it last ran. `key` tells it from all others. One that is new
	/// starts as if it had always run.
	void Run(const std::shared_ptr<const Emitter>& emitter, const Affine& place, std::uint64_t key);
	void Burst(const std::shared_ptr<const Emitter>& emitter, const Affine& place);

	void AddTo(DrawList& list) const;

private:
	struct Particle
	{
		std::shared_ptr<const Emitter> emitter;
		double birth;
		float life;
		float scale;
		glm::vec3 origin, velocity;
		float angle, spin;
	};

	void Add(const std::shared_ptr<const Emitter>& emitter, const Affine& place, double birth, std::uint32_t seed);

	double time = 0;
	std::vector<Particle> alive;
	boost::unordered_flat_map<std::uint64_t, double> lastRuns; ///< When each source last ran.
	std::uint32_t burstCount = 0;
};

} // namespace maniple::scene
