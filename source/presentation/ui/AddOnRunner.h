#pragma once

#include "game/storage/UserFiles.h"
#include "game/view/InterfacePlan.h"
#include "script/Realm.h"

namespace maniple
{

/// Why the interface of each failed add-on is switched off, by the add-on's name.
using AddOnFailures = std::map<std::string, Diagnostic>;

/// What a realm needs to run a game's interface with its add-ons.
struct InterfaceMods
{
	InterfacePlan plan{FileSystem(std::vector<Mod>())};
	AddOnFailures failures; ///< These add-ons are left out.
	UserFiles* userFiles =
		nullptr; ///< Has the player's keys and options for the add-ons. Without it, they get defaults.
};

/// Runs the code of one interface realm, each part for its owner, and switches off an add-on whose code fails.
class AddOnRunner
{
public:
	AddOnRunner(Realm& target, Log reports, InterfaceMods given);
	AddOnRunner(const AddOnRunner&) = delete;
	AddOnRunner& operator=(const AddOnRunner&) = delete;

	/// Gives the library its `AddOnHost`. Call it once the library and `Draw` are in the realm.
	void ConnectLibrary();

	/// Runs the mods' scripts, each add-on's in a scope of its own. Throws if one of the game's fails.
	void LoadScripts();

	/// Runs code for an owner, unless that is switched off. An add-on's error is reported, and the game's is thrown.
	/// `origin` is the place to blame if the error names none in the add-on.
	void Run(InterfaceOwner owner, const std::string& origin, const std::function<void()>& action);

	/// As `Run`, for the promise jobs that are ready after the owner's code has run.
	void RunJobs(InterfaceOwner owner, const std::string& origin);

	/// Ends any `Draw.Clip`.
	void Unclip() { SetClip(std::nullopt); }

	const InterfacePlan& GetPlan() const { return mods.plan; }
	std::size_t CountStalled() const { return stalledOnce.size(); }
	const AddOnFailures& GetFailures() const { return mods.failures; }

	/// Whether a failed add-on has left something that only a new realm is rid of: code that others call, or too much
	/// memory.
	bool NeedsRestart() const { return needsRestart; }

private:
	/// The arguments of `Draw.Clip`.
	using Clip = std::vector<ScriptValue>;

	bool IsOff(InterfaceOwner owner) const;
	void SwitchOff(InterfaceOwner owner, Diagnostic cause, const std::string& origin);

	/// The add-on that an error is held against, or `GameOwner`. `owner` is the one whose code was to run.
	InterfaceOwner FindCulprit(const Diagnostic& error, InterfaceOwner owner) const;
	void WatchClipping();
	void SetClip(std::optional<Clip> wanted);
	void DefineSettings(const ScriptValue& host);

	Realm& realm;
	const Log log;
	InterfaceMods mods;
	std::set<InterfaceOwner> loaded; ///< The add-ons that have code in the realm.
	std::set<InterfaceOwner> stalledOnce; ///< The add-ons whose one slow frame has been passed over.
	std::string loading; ///< The script that is being loaded, if any.
	std::vector<InterfaceOwner> running; ///< One for each `Run` that has not returned, innermost last.
	std::optional<InterfaceOwner>
		stoppedIn; ///< The innermost owner, while a fatal error passes through the outer ones.
	std::optional<Clip> clip;
	ScriptValue drawClip;
	ScriptValue drawUnclip;
	bool needsRestart = false;
};

/// The key under which the engine's menus store the player's "bindings" or "options" for an add-on.
inline std::string AddOnSettingsKey(std::string_view kind, std::string_view addOn)
{
	return fmt::format("add-on {} {}", kind, addOn);
}

} // namespace maniple
