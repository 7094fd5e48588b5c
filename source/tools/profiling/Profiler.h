#pragma once

#include "simulation/runtime/WorldWatcher.h"
#include "tools/inspection/ComponentState.h"
#include "tools/profiling/TraceFile.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// Times the ticks of a match by phase, system, component, handler and message. Give it to the match as its watcher.
class Profiler final : public WorldWatcher, HandlerObserver, MethodObserver
{
public:
	/// `withCalls` also times each call from one component to another. `output` may be null, and must outlive this.
	Profiler(bool withCalls, TraceFile* output);

	/// Runs `step` as one tick. Only what runs inside such a call is counted.
	void TimeTick(std::uint32_t tick, const std::function<void()>& step);

	/// Has `ticks`, `ms`, and a list for each table. An entry has `name`, `calls`, `selfMs` and `totalMs`, and the
	/// entries are sorted by falling self time. A script's handler also has its `source`.
	json::object Report() const;

	void BeginSection(std::string_view name) override;
	void EndSection() override { Close(Kind::Section); }

private:
	/// Times are nanoseconds.
	struct Row
	{
		std::uint64_t calls = 0;
		std::int64_t self = 0;
		std::int64_t total = 0;
		unsigned open = 0; ///< The calls in progress. Only the outermost adds to `total`.
	};

	using Table = std::map<std::string, Row, std::less<>>;

	/// The rows that one kind of call adds to. A handler has three: its own, its component's and its message's.
	struct Site
	{
		const std::string* name = nullptr; ///< For the trace.
		std::array<Row*, 3> rows{};
		const std::string* source = nullptr; ///< For the trace.
	};

	/// From outermost to innermost. Closing a frame also closes the inner kinds that a script has left open.
	enum class Kind
	{
		Section,
		Handler,
		Method,
		Mark
	};

	struct Frame
	{
		Site site;
		Kind kind = Kind::Section;
		EntityId entity = InvalidEntity;
		std::int64_t start = 0;
		std::int64_t inner = 0; ///< The time of the frames inside it.
	};

	void Opened(World& world) override;
	void Closing(World&) noexcept override { sites.clear(); }
	void AfterWave(std::span<const SystemRun> runs) override;
	void Enter(EntityId entity, const std::string& type, const std::string& method) override;
	void Leave() override { Close(Kind::Handler); }
	bool EnterMethod(EntityId entity, const std::string& type, const std::string& method) override;
	void LeaveMethod() override { Close(Kind::Method); }

	static Site FindRow(Table& table, std::string_view name);
	const Site& FindSite(const std::string& type, const std::string& method, Kind kind);
	void Open(const Site& site, Kind kind, EntityId entity);
	void Close(Kind kind);
	void Pop(std::int64_t now);
	std::int64_t SinceStart(std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now()) const;

	const bool timesCalls;
	TraceFile* const trace;
	const std::chrono::steady_clock::time_point origin = std::chrono::steady_clock::now();
	Table phases;
	Table systems;
	Table components;
	Table handlers;
	Table messages;
	Table marks;
	std::map<std::string, std::string> sources; ///< The file and line of each method of a script, by its row's name.
	std::set<std::string, std::less<>> messageNames;
	boost::unordered_flat_map<const std::string*, Site> sites; ///< By the address of the method's name.
	std::vector<Frame> stack; ///< Empty outside a tick.
};

} // namespace maniple
