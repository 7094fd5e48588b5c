#pragma once

#include <chrono>
#include <span>
#include <string_view>

namespace maniple
{

struct Command;
struct System;
class World;

/// When one system of a wave ran, on whichever thread.
struct SystemRun
{
	const System* system = nullptr;
	std::chrono::steady_clock::time_point start;
	std::chrono::steady_clock::time_point end;
};

/// A tool that follows a match through its worlds, of which each reload makes a new one. It must not change them.
class WorldWatcher
{
public:
	virtual ~WorldWatcher() = default;

	/// The world's scripts have run, and it has no entity yet.
	virtual void Opened(World&) {}
	virtual void Closing(World&) noexcept {}

	/// Around a phase of a tick, or other work of a match. They nest. A section that throws gets no `EndSection`.
	virtual void BeginSection(std::string_view) {}
	virtual void EndSection() {}

	/// Begins the section of one command.
	virtual void BeginCommand(const Command&) { BeginSection("command"); }

	/// After systems have run side by side, and before their deferred work is done.
	virtual void AfterWave(std::span<const SystemRun>) {}
};

} // namespace maniple
