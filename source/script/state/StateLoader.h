#pragma once

#include "script/state/StateInternals.h"
#include "serialization/StateGraph.h"

namespace maniple
{

/// Puts back what `StateSaver` has listed, as `ValueReader` turns it into objects.
class StateLoader
{
public:
	using GetValue = std::function<JS::Value(const StateValue&)>;

	/// Whether a saved state has the sections that this class reads. Saves of format 2 have none.
	static bool IsIn(const StateGraph& graph);

	StateLoader(
		const RealmScope& entered, ScriptState& target, const StateGraph& source, bool changed, GetValue getter);

	/// Visits each object that both a component and the load-time heap or a constant hold: its index in the graph, and
	/// the present object at its path.
	void ForEachShared(const std::function<void(std::size_t, JS::HandleObject)>& visit);

	/// By the index of each stand-in in the graph, the index of the object that it stands for.
	std::map<std::size_t, std::size_t> ListStandIns() const;

	/// Makes a symbol or a blank object from the items of `StateSaver::Describe`.
	JS::Value Make(std::string_view name, JS::HandleValueVector items);

	/// Fills an object from `Make`. Call it once every plain object is filled.
	void Fill(std::string_view name, JS::HandleObject object, const StateValue& lastItem);
	void AddHiddenProperties() { ApplyPairs("hidden"); }

	/// Gives the variables and objects of the scripts their saved values.
	void Restore();

	/// `Finish` undoes what scripts have done to the state outside components since `Protect`.
	void Protect();
	void Finish();

private:
	std::span<const StateValue> ListOf(std::string_view key) const;
	JS::Value Resolve(const std::string& path);
	bool IsPlaceholder(JS::HandleValue value) const;
	void ApplyPairs(std::string_view key);
	void ForEachEntry(const char* table, const std::function<bool(const std::string&, JS::HandleValue)>& restore);
	bool RestoreVariable(const std::string& path, JS::HandleValue value);
	bool RestoreObject(const std::string& path, JS::HandleValue changes);
	void RevertNode(std::uint32_t number);
	void KeepNewFunctions(std::uint32_t number);
	void RestoreWeakEntries();
	void RestoreReads();
	bool IsStaleCache(const std::string& path) const;
	void DropStaleCaches(const std::string& path, std::uint32_t number, JS::HandleObject changes);
	void CheckClosure(JS::HandleValueVector items);

	const RealmScope& scope;
	JSContext* const cx;
	ScriptState& owner;
	ScriptState::Internals& state;
	LoadTimeHeap& heap;
	const StateGraph& graph;
	const StateValue& links;
	const GetValue get;
	bool setUpChanged = false;
	bool filesChanged;
	bool hasFinished = false;
	std::set<std::string> untouched;
	std::set<std::string> staleScripts; ///< Scripts that had read a data file that has since changed.
	std::set<std::uint64_t> checkedClosures;
};

} // namespace maniple
