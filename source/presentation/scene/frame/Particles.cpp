#include "presentation/scene/frame/Particles.h"

#include <glm/gtc/constants.hpp>

namespace maniple::scene
{

void Particles::SetTime(double seconds)
{
	// The share of a tick that is shown can step back a little, as in a network game.
	constexpr double Jitter = 1;
	if (seconds < time - Jitter)
		*this = {};
	time = std::max(time, seconds);
	std::erase_if(alive, [&](const Particle& particle) { return particle.birth + particle.life <= time; });
	boost::unordered::erase_if(lastRuns, [&](const auto& run) { return run.second + Emitter::MaxLife < time; });
}

void Particles::Add(
	const std::shared_ptr<const Emitter>& emitter, const Affine& place, double birth, std::uint32_t seed)
{
	std::uint32_t draws = 0;
	const auto draw = [&](glm::vec2 range) { return glm::mix(range.x, range.y, Scatter(seed, ++draws)); };
	const auto drawOnCircle = [&] {
		const float angle = draw({0, glm::two_pi<float>()});
		return glm::vec2(std::cos(angle), std::sin(angle));
	};
	const float life = draw(emitter->life);
	if (birth + life <= time)
		return;
	glm::vec2 start = drawOnCircle();
	start *= emitter->radius * std::sqrt(draw({0, 1}));
	const glm::vec3 axis = emitter->direction;
	const glm::vec3 side =
		glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
	const float ahead = draw({std::cos(emitter->spread), 1});
	const glm::vec2 aside = drawOnCircle() * std::sqrt(std::max(1 - ahead * ahead, 0.F));
	const glm::vec3 direction = axis * ahead + side * aside.x + glm::cross(axis, side) * aside.y;
	alive.push_back({emitter, birth, life, place.GetScale(),
		place.Apply(emitter->offset + glm::vec3(start.x, 0, start.y)), place.Turn(direction * draw(emitter->speed)),
		emitter->spin > 0 ? draw({0, glm::two_pi<float>()}) : 0, draw({-emitter->spin, emitter->spin})});
}

void Particles::Run(const std::shared_ptr<const Emitter>& emitter, const Affine& place, std::uint64_t key)
{
	if (emitter->rate <= 0)
		return;
	double& lastRun = lastRuns.try_emplace(key, -INFINITY).first->second;
	const double since = std::max(std::exchange(lastRun, time), time - emitter->life.y);
	const auto seed = static_cast<std::uint32_t>(key ^ (key >> 32) * 0x9E3779B1U);
	// Each source has its own phase, so that equal ones do not puff together.
	const double phase = Scatter(seed);
	const auto countBy = [&](double seconds) {
		return static_cast<std::int64_t>(std::floor(seconds * emitter->rate - phase));
	};
	for (std::int64_t number = countBy(since) + 1; number <= countBy(time) && alive.size() < MaxCount; ++number)
		Add(emitter, place, (static_cast<double>(number) + phase) / emitter->rate,
			seed * 7919 + static_cast<std::uint32_t>(number));
}

void Particles::Burst(const std::shared_ptr<const Emitter>& emitter, const Affine& place)
{
	for (int i = 0; i < static_cast<int>(emitter->burst) && alive.size() < MaxCount; ++i)
		Add(emitter, place, time, ++burstCount);
}

void Particles::AddTo(DrawList& list) const
{
	for (const Particle& particle : alive)
	{
		const Emitter& emitter = *particle.emitter;
		const auto age = static_cast<float>(time - particle.birth);
		const float share = age / particle.life;
		const glm::vec3 position = particle.origin + (particle.velocity + emitter.force * (age / 2)) * age;
		const float size = glm::mix(emitter.size.x, emitter.size.y, share) * particle.scale;
		if (!list.view.Sees(position, size))
			continue;
		auto batch = std::ranges::find_if(list.particles, [&](const ParticleBatch& each) {
			return each.image == emitter.image && each.isAdditive == emitter.isAdditive;
		});
		if (batch == list.particles.end())
			batch = list.particles.insert(batch, {emitter.image, emitter.isAdditive});
		batch->sprites.push_back({position, size, particle.angle + particle.spin * age,
			PackColour(glm::mix(emitter.colour, emitter.lastColour, share))});
	}
	for (ParticleBatch& batch : list.particles)
		if (!batch.isAdditive)
			std::ranges::sort(batch.sprites, std::greater(),
				[&](const ParticleSprite& sprite) { return glm::dot(sprite.position, list.view.forward); });
}

} // namespace maniple::scene
