#pragma once

#include "script/ScriptEngine.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

namespace maniple
{

/// A thread that interrupts scripts which run too long or take too much memory. Being idle, it also moves the heap to
/// large pages.
class Watchdog
{
public:
	Watchdog(const ScriptOptions& options, std::function<void()> interruptScripts);
	Watchdog(const Watchdog&) = delete;
	Watchdog& operator=(const Watchdog&) = delete;
	~Watchdog();

	/// `Enter` and `Leave` nest, and the outermost pair is one run against the time limit. They read no clock, so they
	/// are cheap enough for every call.
	void Enter(double limitFactor = 1)
	{
		if (depth++ != 0)
			return;
		timeLimit.store(limits.timeLimit * limitFactor, std::memory_order_relaxed);
		running.store(++runs, std::memory_order_relaxed);
	}

	void Leave()
	{
		if (--depth == 0)
			running.store(0, std::memory_order_relaxed);
	}

	/// Ends the present run, however deeply nested. `Resume` takes the result, and begins a new run.
	std::pair<unsigned, double> Suspend()
	{
		running.store(0, std::memory_order_relaxed);
		return {std::exchange(depth, 0), timeLimit.load(std::memory_order_relaxed)};
	}

	void Resume(std::pair<unsigned, double> suspended)
	{
		depth = suspended.first;
		timeLimit.store(suspended.second, std::memory_order_relaxed);
		running.store(depth == 0 ? 0 : ++runs, std::memory_order_relaxed);
	}

	/// Why the running scripts must stop; empty if they need not.
	std::string GetStopReason() const;

private:
	void Watch();

	const ScriptOptions limits;
	const std::function<void()> interrupt;
	unsigned depth = 0;
	std::uint64_t runs = 0;
	std::atomic<std::uint64_t> running = 0; ///< The number of the present run, or 0.
	std::atomic<std::uint64_t> tooLong = 0; ///< The last run that passed the time limit.
	std::atomic<double> timeLimit = 0; ///< Seconds, for the present run.
	std::atomic<bool> tooLarge = false;
	std::mutex mutex;
	std::condition_variable wake;
	bool quit = false;
	std::thread thread;
};

} // namespace maniple
