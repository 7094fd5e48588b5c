#pragma once

#include "script/state/StateInternals.h"
#include "script/values/VisitedObjects.h"

namespace maniple
{

/// Turns the state outside components into data for `ValueWriter`, which has written the components by then.
class StateSaver
{
public:
	/// `heldElsewhere` is as `PageExcerpt::Share` gives it, for the components that a snapshot has not written.
	StateSaver(const RealmScope& entered, ScriptState& source, VisitedObjects& written,
		const boost::unordered_flat_set<JSObject*>& heldElsewhere);

	/// The variables and objects that differ from what they were at load time; null if none does.
	JSObject* ListChanges();

	/// Makes the value of `LinksSection`. `hidden` are written objects with properties that are not enumerable. `lossy`
	/// are pairs of an object and what its `Serialize` gave, where no `Deserialize` would turn that back.
	/// `standIns` are the objects for which a component has only a stand-in.
	JSObject* ListLinks(JS::HandleValueVector hidden, JS::HandleValueVector lossy, JS::HandleValueVector standIns);

	/// Those entries of weak maps and sets that are not yet listed, and whose keys are saved; null if there is none.
	JSObject* ListWeakEntries();

	/// An object that stands for a symbol, or for an object whose number in the save a stand-in has taken.
	JSObject* Box(const JS::Value& value);

	/// Describes an object that cannot be written as plain data: appends its items, and returns its class in the save,
	/// such as "Closure". Returns null for plain data. `isPlain` says whether the object's own form is plain. Throws
	/// for an object that cannot be saved.
	const char* Describe(
		JS::HandleObject object, bool isPlain, std::uint32_t number, JS::MutableHandleValueVector items);

private:
	std::optional<std::string> FindPath(JS::HandleValue value);
	const char* DescribeSnapshot(JS::HandleObject object, JS::MutableHandleValueVector items);
	void ListVariables(std::uint32_t number, ObjectSnapshot& before, ObjectSnapshot& now, JS::HandleValueVector forced);
	void ListShared(JS::MutableHandleValueVector list);
	void ListUnsavedFields(JS::HandleValue object, JS::HandleValue data, JS::MutableHandleValueVector list);
	std::optional<std::string> RankKey(JS::HandleValue key);
	void Add(JS::RootedObject& table, const std::string& key, JS::Value value) const;
	[[noreturn]] void Refuse(const std::string& path, const std::string& why) const;
	std::string ShowPathTo(std::uint32_t number);

	const RealmScope& scope;
	JSContext* const cx;
	ScriptState::Internals& state;
	LoadTimeHeap& heap;
	VisitedObjects& visited;
	const boost::unordered_flat_set<JSObject*>& unwritten;
	const std::uint32_t firstOutside; ///< Objects with lower numbers belong to components.
	Constants temporaryConstants; ///< From `ScriptState::listConstants`.
	JS::PersistentRooted<TracedValues> boxes; ///< Each boxed value, and its box.
	std::vector<ScriptValue> weakCollections;
	std::set<std::pair<std::size_t, std::string>> listedEntries;
	std::vector<ScriptValue> untouched; ///< The paths of the set-up's numbers and strings that are as it left them.
	ScriptValue variableTable;
};

} // namespace maniple
