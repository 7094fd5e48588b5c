#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace maniple
{

class World;

/// When in a tick a system runs.
enum class TickStage
{
	Sense, ///< After the commands, before `Update`.
	Formations, ///< Before `Update_MotionFormation`.
	Motion, ///< Before `Update_MotionUnit`.
	Settle ///< After the destructions; also after a map's set-up, a load and a reload.
};

/// Bulk native work. `MakeSystem` in Systems.h fills it in from a function's parameter types.
struct System
{
	/// A component type that it reads or writes.
	struct Need
	{
		std::uint32_t key = 0; ///< The `NativeKey`.
		std::string_view name;
		bool writes = false;
	};

	std::string name;
	TickStage stage = TickStage::Motion;
	std::vector<Need> needs;
	std::vector<std::string> after; ///< Earlier systems of its stage that it waits for, beyond those it conflicts with.
	std::string before; ///< A system that was added earlier, and that this one is put in front of.
	bool syncs = false; ///< What has been deferred is done before any later system starts.
	std::function<void(World&)> run;
};

} // namespace maniple
