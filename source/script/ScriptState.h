#pragma once

#include "core/Digest.h"
#include "script/Realm.h"

#include <optional>

namespace maniple
{

/// What the scripts of one realm keep outside components: variables of files and closures, globals, statics,
/// prototypes, built-ins, and all that those hold.
///
/// `Capture` notes every object that the scripts have made while loading, and its content. The same files make the same
/// objects, so a save need hold only what has changed since, and can refer to the rest by path. To save and load it,
/// pass this to `ValueWriter` and `ValueReader`:
///
///     ValueWriter values(realm, writer, {}, ObjectAccess::Direct, &state);
///     ... write the components, if any ...
///     values.WriteScriptState();
///
///     ValueReader reader(realm, graph, {}, &state, filesChanged);
///     reader.Build();
///     ... call Deserialize ...
///     reader.Finish();
class ScriptState
{
public:
	struct Internals;
	using Named = std::vector<std::pair<std::string, ScriptValue>>;
	using ReadFile = std::function<std::optional<std::string>(const std::string& path)>;

	/// A change that read-only code has made.
	struct Change
	{
		std::string path; ///< Such as "Health.hitpoints of entity 5" or "simulation/helpers/Ids.js:count".
		bool isOfComponent = false;
		bool isUndone = true;
	};

	/// What a journal watches for changes. With few scripts, it always watches `All`.
	enum class Watch
	{
		Components, ///< Only components, which is quickest.
		Data, ///< Also state outside components, except for a first property on a function.
		All
	};

	/// The realm must outlive this object. The log gets warnings about saved state that no longer fits the scripts.
	ScriptState(Realm& realm, Log log, ReadFile readFile);
	ScriptState(const ScriptState&) = delete;
	ScriptState& operator=(const ScriptState&) = delete;
	~ScriptState();

	/// Call it once, when the scripts have loaded. For `components`, see `ValueWriter`. `savedApart` are objects that
	/// every load makes again, and whose content something else saves.
	void Capture(const ScriptValue& components = {}, const Named& savedApart = {});

	/// Runs set-up scripts, which come after `Capture` and depend on the match, as a map's do. A load must run them
	/// again before it reads the save. Their functions are then known by path, and all their data is saved. If
	/// `version` differs from the save's, their new functions stay, and so do the new values of numbers and strings
	/// that the match has not changed.
	void RunSetUp(const Digest& version, const std::function<void()>& action);

	/// Lets references to a deeply frozen object, or to its parts, survive a load. It replaces an earlier constant of
	/// that name.
	void AddConstant(const std::string& name, const ScriptValue& value);

	/// Notes that the running script has read a data file. When a load finds that file changed, it empties the script's
	/// caches: its variables that were undefined or null at load time, and its objects and Maps that were empty.
	void NoteRead(const std::string& path, std::string_view text);

	/// Forgets the last match of a regular expression, which `RegExp.$1` and the like show, and no save holds.
	void ForgetLastMatch();

	/// `EndJournal` undoes what scripts have done since `BeginJournal`, to this state and to the components given to
	/// `Touch`, and drops the promise jobs that they started. `CancelJournal` undoes nothing, and is for a failure
	/// after which the realm is not used again.
	void BeginJournal(Watch watch);
	std::vector<Change> EndJournal();
	void CancelJournal();
	void Touch(const ScriptValue& component);
	bool HasJournal() const;

	/// How many objects the last journal watched or copied, as a measure of its cost.
	std::size_t GetJournalSize() const;

	/// Gives the constants that are too short-lived for `AddConstant`. It is asked at each save.
	std::function<Named()> listConstants;

	/// Gives a constant that a save refers to and that has not been added, or else `undefined`.
	std::function<ScriptValue(const std::string& name)> findConstant;

	/// Set it if a script failed to load. Saved state whose path is gone is then carried on to the next save.
	bool keepsOrphans = false;

	/// Only for code in script/.
	Internals& GetInternals() { return *internals; }

private:
	std::unique_ptr<Internals> internals;
};

} // namespace maniple
