#pragma once

#include <cstdint>
#include <memory>

namespace maniple
{

struct ScriptOptions
{
	bool jit = true;
	bool directReads = true; ///< Whether objects may be read straight from memory. The results are the same.
	double timeLimit = 10; ///< Seconds that scripts may run without a break; 0 for no limit.
	std::uint64_t memoryLimit = 3072; ///< MiB that the process may hold while scripts run; 0 for no limit.
};

/// SpiderMonkey, for the thread that made this. A thread has at most one; any number of realms can share it.
class ScriptEngine
{
public:
	/// While it exists, all scripts count as one run against the time limit, however often they return to C++.
	class TimedScope
	{
	public:
		/// `limitFactor` multiplies the time limit. It has no effect inside another `TimedScope`.
		explicit TimedScope(ScriptEngine& target, double limitFactor = 1);
		TimedScope(const TimedScope&) = delete;
		TimedScope& operator=(const TimedScope&) = delete;
		~TimedScope();

	private:
		ScriptEngine& engine;
	};

	/// While it exists, the heap may grow far before it is collected. It is for building a world, whose objects all
	/// last.
	class GrowthScope
	{
	public:
		explicit GrowthScope(ScriptEngine& target);
		GrowthScope(const GrowthScope&) = delete;
		GrowthScope& operator=(const GrowthScope&) = delete;
		~GrowthScope();

	private:
		ScriptEngine& engine;
	};

	struct Internals;

	explicit ScriptEngine(const ScriptOptions& options = {});
	ScriptEngine(const ScriptEngine&) = delete;
	ScriptEngine& operator=(const ScriptEngine&) = delete;
	~ScriptEngine();

	/// Frees all that no realm can reach, and moves the rest.
	void CollectGarbage();

	/// Does a fixed amount of the work of a collection that is under way. Call it after each tick.
	void ContinueCollection();

	/// Only for code in script/.
	Internals& GetInternals() { return *internals; }

private:
	std::unique_ptr<Internals> internals;
};

} // namespace maniple
