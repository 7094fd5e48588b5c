#pragma once

#include "game/storage/MatchSaves.h"
#include "network/transport/Discovery.h"
#include "network/transport/UdpNetwork.h"
#include "presentation/ui/GameInterface.h"
#include "presentation/Window.h"

namespace maniple
{

/// The game that the window shows, if any, and the ways to start, save and leave one.
class Stage
{
public:
	Stage(const SessionContext& given, const Devices& shared) : context(given), devices(shared) {}

	/// If `make` throws, the running game stays as it was.
	void Open(const SessionMaker& make);

	/// Saves the running game first.
	void Close();

	/// Makes the game's interface once there is a match, and again for each match that follows it.
	void Show();

	/// Asks for an autosave when one is due.
	void AfterTick();

	/// Carries out one of the menus' requests.
	void Handle(const std::string& type, const ScriptValue& request);

	/// After the game is drawn, and before anything is drawn over it, because saves take their thumbnail here.
	/// With no display, they have none.
	void WriteSaves(const Display* display);

	/// Defines the lists that the menus choose from.
	void DefineLists(Realm& realm, const ScriptValue& api);

	json::value Describe() const;

	UdpNetwork network; ///< Before the session, which may use it.
	std::unique_ptr<Session> session;
	std::unique_ptr<GameInterface> interface;

private:
	struct WantedSave
	{
		std::filesystem::path path;
		Snapshot snapshot;
	};

	MatchSaves& GetSaves();
	void Save(std::filesystem::path path);
	void Autosave();
	void QuickLoad();
	void Start(const std::string& mod, const json::object& settings);
	void Load(const std::filesystem::path& path);
	void Watch(const std::filesystem::path& path);
	void Host(const ScriptValue& request);
	void Join(const ScriptValue& request);
	json::array ListGames() const;
	json::array ListSaves() const;

	const SessionContext& context;
	const Devices& devices;
	std::optional<Discovery> discovery; ///< While the menu lists games.
	unsigned shownMatch = 0;
	std::shared_ptr<MatchSaves> saves;
	std::vector<WantedSave> wantedSaves; ///< They wait for their thumbnail.
	std::optional<std::uint32_t> autosavedTick; ///< Or else where the match was opened; none until it has run a tick.
};

} // namespace maniple
