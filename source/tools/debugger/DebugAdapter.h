#pragma once

#include "files/FileSystem.h"
#include "files/Json.h"
#include "files/ModSourceMaps.h"
#include "script/ScriptWatcher.h"
#include "simulation/runtime/WorldWatcher.h"
#include "tools/debugger/DebugChannel.h"

namespace maniple
{

/// Unwinds whatever is being debugged, once the client has gone or has asked for the end. It is no `Error`, so that
/// nothing on the way takes it for a script's failure.
class DebuggingEnded : public std::exception
{
public:
	const char* what() const noexcept override { return "the debugger has ended the match"; }
};

/// A server of the Debug Adapter Protocol, for every realm that is made in its lifetime. The protocol itself is in js/,
/// in a realm of its own. Any method but `MakeLog` and `CheckChannel` may throw `DebuggingEnded`.
class DebugAdapter final : ScriptWatcher, public WorldWatcher
{
public:
	/// Takes the arguments of `launch` or `attach`, and gives the files that will run. The client is told what it
	/// throws.
	using Launcher = std::function<FileSystem(const json::object& arguments)>;

	/// See `DebugChannel` for the port. `known` are the mods, if the command line has named them.
	DebugAdapter(
		ScriptEngine& target, std::optional<std::uint16_t> port, std::optional<FileSystem> known, Launcher launcher);
	DebugAdapter(const DebugAdapter&) = delete;
	DebugAdapter& operator=(const DebugAdapter&) = delete;
	~DebugAdapter() override;

	/// Serves the client until it has launched and has sent its breakpoints.
	void AwaitStart();

	/// Call it between ticks, and now and then while waiting for one.
	void Idle();

	/// Reports the end, and serves the client until it leaves.
	void Finish(int status);

	/// A log whose lines become the client's output. It must not outlive the adapter.
	Log MakeLog();

	/// Throws if the client has sent what is not the protocol.
	void CheckChannel() const { channel.Check(); }

private:
	void OnRealmMade(Realm& made) override;
	void OnRealmEnding(Realm& ending) noexcept override;
	void OnInterrupt(Realm& running) override;
	void OnUncatchable(const Diagnostic& diagnostic, bool endsMatch) override;
	void Opened(World& world) override;
	void Closing(World& world) noexcept override;

	void DefineChannelApi(const ScriptValue& host);
	void DefineFileAccess(const ScriptValue& host);
	void DefineSourceMapAccess(const ScriptValue& host);
	void DefineWorldAccess(const ScriptValue& host);

	/// Adds the protocol's sequence number to a JSON object, and sends it.
	void Send(std::string_view message);
	void SendOutput(const char* category, std::string_view text);
	World& RequireWorld() const;

	/// A script's source map in the realm with that number, or in the mods as they were launched for 0. May be null.
	std::shared_ptr<const SourceMap> FindSourceMap(std::uint32_t realmNumber, const std::string& file);

	ScriptEngine& engine;
	DebugChannel channel;
	std::optional<FileSystem> files;
	const Launcher launch;
	std::vector<World*> worlds; ///< The living worlds. The client is shown the newest.
	std::map<std::uint32_t, Realm*> realms; ///< The living realms, by the numbers that js/ knows them by.
	std::uint32_t realmsMade = 0;
	std::int64_t sent = 0;
	const Log silent;
	Random random = Random::FromSeed(1);
	Realm realm;
	ScriptValue adapter;
};

} // namespace maniple
