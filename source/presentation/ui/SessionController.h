#pragma once

#include "game/storage/MatchSaves.h"
#include "network/transport/UdpNetwork.h"
#include "presentation/ui/GameInterface.h"

namespace maniple
{

/// Owns the session that the window shows, if any, with its interface. It starts, saves and leaves games for the menus.
class SessionController
{
public:
	SessionController(const SessionContext& given, const InterfaceServices& shared) :
		lists(given, shared.canvas.images, shared.log), context(given), services(shared)
	{
	}

	/// Replaces the session with a new one. If `make` throws, the running game stays as it was.
	void Open(const SessionMaker& make);

	/// Opens the session that the command line asks for. It has just the mods named there, unless it joins a host.
	void OpenFirst(const SessionMaker& make);

	/// Autosaves the running game, and ends its session.
	void Close();

	/// Makes the game's interface once there is a match, and again for each match that follows it.
	void UpdateInterface();

	/// Asks for an autosave when one is due.
	void AfterTick();

	/// Carries out a `Shell.Request`. One that does not apply to the present session is ignored.
	void HandleRequest(const std::string& type, const ScriptValue& request);

	/// Call it after the game is drawn and before the menus are, because the saves take their thumbnail from `display`.
	/// If that is null, they have no thumbnail.
	void WritePendingSaves(const Display* display);

	/// The `RunningGame` of interface/shell/globals.d.ts; null with no session.
	json::value Describe();

	MenuLists lists;
	UdpNetwork network; ///< Declared before the session, so that it outlives it.
	std::unique_ptr<Session> session;
	std::unique_ptr<GameInterface> interface;

private:
	struct PendingSave
	{
		std::filesystem::path path;
		Snapshot snapshot;
	};

	FileSystem OpenGame(const std::string& name) const;
	std::vector<Mod> ChooseInterfaceMods() const;
	void NoteAddOnsOfSave(const FileSystem& files) const;
	json::value DescribeLobbyGame();
	MatchSaves& GetSaves();
	void Save(std::filesystem::path path);
	void SaveSlot(const std::string& name);
	void Autosave();
	void QuickLoad();
	void Start(const std::string& mod, const json::object& settings);
	void Load(const std::filesystem::path& path);
	void WatchReplay(const std::filesystem::path& path);
	void Host(const ScriptValue& request);
	void Join(const ScriptValue& request);

	const SessionContext& context;
	const InterfaceServices& services;
	unsigned shownMatch = 0; ///< The session's `CountMatches` when the interface was made.
	bool addsInterfaceAddOns = true; ///< Whether the player's own are added to those of the match.
	std::optional<json::value> lobbyGame; ///< The `GameEntry` of a network session, once its mods are known.
	std::shared_ptr<MatchSaves> saves;
	std::vector<PendingSave> pendingSaves; ///< They wait for their thumbnail.
	std::optional<std::uint32_t>
		autosavedTick; ///< Starts at the tick where the match was opened; empty until a tick has run.
};

} // namespace maniple
