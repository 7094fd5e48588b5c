#include "presentation/scene/Crowds.h"

namespace maniple::scene
{
namespace
{

float GetKindHeight(const Crowd::Kind& kind)
{
	const Actor& actor = *kind.actor;
	return actor.model ? actor.model->bounds.high.y * actor.transform.GetScale() : actor.reach;
}

bool IsInSight(const DrawList& list, glm::vec2 place)
{
	constexpr std::uint8_t Visible = 2;
	const GroundSnapshot& map = *list.ground.map;
	const glm::ivec2 corner = glm::clamp(place / map.tileSize + 0.5F, 0.F, static_cast<float>(map.tiles));
	const int index = corner.y * (map.tiles + 1) + corner.x;
	return (*list.sight)[static_cast<std::size_t>(index)] == Visible;
}

} // namespace

void CrowdPlacer::SetTime(double seconds)
{
	constexpr double TurnsPerSecond = 8;
	turnShare = static_cast<float>(std::min(TurnsPerSecond * std::abs(seconds - std::exchange(time, seconds)), 1.0));
	std::swap(headings, lastHeadings);
	headings.clear();
}

void CrowdPlacer::Gather(const Crowd& crowd, DrawList& list)
{
	constexpr float CellUnits = 2;
	const View& view = list.view;
	const glm::ivec2 cells = glm::min(view.area.size / CellUnits, 4096.F) + 1.F;
	taken.assign(static_cast<std::size_t>(cells.x) * static_cast<std::size_t>(cells.y), 0);
	near.clear();
	std::vector<float> heights;
	float margin = 0;
	for (const Crowd::Kind& kind : crowd.kinds)
	{
		heights.push_back(GetKindHeight(kind));
		margin = std::max(margin, 2 * kind.actor->reach);
	}

	// Copies, which the compiler knows that no store in the loops can change.
	const glm::vec3 eye = view.eye, forward = view.forward;
	const glm::vec3 right = view.right / view.halfSize.x, up = view.up / view.halfSize.y;
	const glm::vec2 slack = margin / view.halfSize + margin;
	const glm::vec2 middle = glm::vec2(cells - 1) / 2.F;
	const auto kindCount = static_cast<float>(crowd.kinds.size());
	const float modelRange = crowd.modelRange;
	std::uint8_t* const takenCells = taken.data();
	PackedCrowd::Page page;
	std::array<float, PageRows> y{}, depth{};
	std::array<std::int32_t, PageRows> isInView{}, cell{};
	for (std::size_t number = 0; number < crowd.entities.CountPages(); ++number)
	{
		if (!crowd.entities.ReadPage(number, page))
			continue;
		if (!list.ground.IsEndless())
			page.rows.ForEach([&](std::uint32_t row) {
				if (std::isfinite(page.x[row] + page.z[row]))
					y[row] = list.ground.GetHeight({page.x[row], page.z[row]});
			});
		// This loop has no branch, so that it is vectorised.
		std::int32_t inView = 0;
		for (std::size_t row = 0; row < PageRows; ++row)
		{
			const float dx = page.x[row] - eye.x, dy = y[row] - eye.y, dz = page.z[row] - eye.z;
			const float ahead = depth[row] = dx * forward.x + dy * forward.y + dz * forward.z;
			const float aside = dx * right.x + dz * right.z;
			const float above = dx * up.x + dy * up.y + dz * up.z;
			const float shrink = 1 / ahead;
			// What lies just off the picture falls into the cells at its edge.
			const float across = std::min(2 * middle.x, std::max(0.F, middle.x + middle.x * aside * shrink));
			const float down = std::min(2 * middle.y, std::max(0.F, middle.y + middle.y * above * shrink));
			cell[row] = static_cast<std::int32_t>(down) * cells.x + static_cast<std::int32_t>(across);
			const bool isAcross = std::abs(aside) < ahead + slack.x;
			const bool isWithin = std::abs(above) < ahead + slack.y;
			const bool isKindLow = page.kind[row] < kindCount;
			inView += isInView[row] = isAcross & isWithin & (page.kind[row] >= 0) & isKindLow;
		}
		if (inView == 0)
			continue;
		// From afar most rows fall into a cell that is taken, so that is tested first.
		for (std::uint32_t row = 0; row < PageRows; ++row)
		{
			std::uint8_t& isTaken = takenCells[cell[row]];
			const bool isNear = depth[row] < modelRange;
			if ((isTaken && !isNear) || !isInView[row] || !page.rows.Has(row) ||
				(list.sight && !IsInSight(list, {page.x[row], page.z[row]})))
				continue;
			const auto kind = static_cast<std::uint32_t>(page.kind[row]);
			const glm::vec3 position(page.x[row], y[row], page.z[row]);
			if (isNear)
				near.push_back({static_cast<EntityId>(number * PageRows + row), kind, position, depth[row]});
			else
			{
				isTaken = 1;
				list.dots.push_back({position, heights[kind], crowd.kinds[kind].colour});
			}
		}
	}
	if (near.size() <= crowd.mostModels)
		return;
	const auto firstDot = near.begin() + static_cast<std::ptrdiff_t>(crowd.mostModels);
	std::ranges::nth_element(near, firstDot, {}, &Member::depth);
	for (auto member = firstDot; member != near.end(); ++member)
		list.dots.push_back({member->position, heights[member->kind], crowd.kinds[member->kind].colour});
	near.erase(firstDot, near.end());
}

Placement CrowdPlacer::Pose(const Crowd& crowd, const Member& member, double progress, double tickSeconds)
{
	// Metres a second. One that is slower is only being jostled.
	constexpr double WalkingSpeed = 0.5;
	static const std::string idle = "idle", walk = "walk", attack = "attack";
	const PackedCrowd::Motion motion = crowd.entities.ReadMotion(member.entity);
	const glm::vec3 step(motion.step[0], 0, motion.step[1]);
	const double speed = glm::length(step) / tickSeconds;
	const bool walks = speed > WalkingSpeed;
	const auto last = lastHeadings.find(member.entity);
	const Crowd::Kind& kind = crowd.kinds[member.kind];
	float heading = last == lastHeadings.end() ? kind.angle : last->second;
	if (walks || motion.toTarget)
	{
		const std::array<float, 2> way = walks ? motion.step : motion.toTarget.value_or(motion.step);
		heading = MixAngles(heading, std::atan2(way[0], way[1]), last == lastHeadings.end() ? 1 : turnShare);
	}
	headings.emplace(member.entity, heading);
	const double age = time + 10 * Scatter(member.entity);
	Placement placement{{Affine::At(member.position - step * static_cast<float>(1 - progress), heading), kind.colour},
		{walks                    ? &walk
				: motion.toTarget ? &attack
								  : &idle,
			age}};
	placement.snapsToFrames = true;
	placement.entity = placement.source = member.entity;
	return placement;
}

void CrowdPlacer::Place(const Crowd& crowd, DrawList& list, ActorPlacer& placer, double progress, double tickSeconds,
	const std::function<void(const Actor&, Placement&)>& adjust)
{
	Gather(crowd, list);
	for (const Member& member : near)
	{
		const Actor& actor = *crowd.kinds[member.kind].actor;
		Placement placement = Pose(crowd, member, progress, tickSeconds);
		adjust(actor, placement);
		placer.Place(actor, placement);
	}
}

} // namespace maniple::scene
