#pragma once

#include "network/Discovery.h"
#include "presentation/GameInterface.h"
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
	void Close();

	/// Carries out one of the menus' requests.
	void Handle(const std::string& type, const ScriptValue& request);

	/// After the game is drawn, and before anything is drawn over it, because saves take their thumbnail here.
	void WriteSaves(const Display& display);

	/// Defines the lists that the menus choose from.
	void DefineLists(Realm& realm, const ScriptValue& api);

	json::value Describe() const;

	std::unique_ptr<Session> session;
	std::unique_ptr<GameInterface> interface;

private:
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
	std::vector<std::string> wantedSaves; ///< By slot; empty for a new, dated one.
};

} // namespace maniple
