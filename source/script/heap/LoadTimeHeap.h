#pragma once

#include "script/heap/StoredSnapshot.h"

#include <set>

namespace maniple
{

/// Every object that scripts could reach when they had loaded, with a snapshot of it from that time.
///
/// The snapshots lie in one list of values. A *place* is an index into that list, and so stands for one variable,
/// property or part of one object.
class LoadTimeHeap
{
public:
	static constexpr std::uint32_t None = TracedValues::None;

	enum class Role : std::uint8_t
	{
		Loaded, ///< Every load makes it again, with the same content.
		SetUpCode, ///< A function, scope or prototype of the set-up. A load makes it again, perhaps with other data.
		SetUpData, ///< Data of the set-up, which is kept only for the paths to `SetUpCode`.
		AfterSetUp, ///< A later snapshot of a `Loaded` object that had changed by the end of the set-up.
		Foreign ///< Every load makes it again, and something else saves its content.
	};

	struct Node : StoredSnapshot
	{
		std::uint32_t parent = None; ///< The node that it was found in, or that an `AfterSetUp` node stands for.
		std::uint32_t placeInParent = None; ///< The place at which the parent holds it.
		Role role = Role::Loaded;
	};

	explicit LoadTimeHeap(Realm& owner);

	void AddRoot(const RealmScope& scope, std::string name, const JS::Value& value, Role role = Role::Loaded);

	/// Makes a root of the scope of each ES module that has run and is no node yet. Other files can reach its exports
	/// even if no function holds the scope.
	void AddModules(const RealmScope& scope, Role role = Role::Loaded);

	/// Adds all that the nodes from `first` on lead to.
	void Walk(const RealmScope& scope, std::uint32_t first = 0);

	/// Adds what the set-up has made. `files` are those that it ran; it does not enter an object that `isForeign`.
	void AddSetUp(const RealmScope& scope, const std::set<std::string>& files,
		const std::function<bool(JS::HandleObject)>& isForeign);

	/// The node of an object or symbol that a load makes again; otherwise `None`.
	std::uint32_t Find(const JS::Value& value)
	{
		const std::uint32_t number = values.Find(value);
		return number != None && IsKnown(nodes[number]) ? number : None;
	}

	static bool IsCompared(const Node& node) { return node.role == Role::Loaded || node.role == Role::SetUpCode; }
	static bool IsKnown(const Node& node) { return IsCompared(node) || node.role == Role::Foreign; }

	/// The nodes that are compared, and not frozen.
	const std::vector<std::uint32_t>& ListChangeable() const { return changeable; }

	/// Those of `ListChangeable` that are not a plain function, or the blank prototype of one.
	const std::vector<std::uint32_t>& ListChangeableData() const { return changeableData; }

	/// Adds each node of `ListChangeable` that has changed to `ListChangeableData`.
	void FindMoreData();

	/// A quick test, which is false only if the object has not changed.
	bool MayHaveChanged(const Node& node) const;

	/// Fills `snapshot` with what the node's object held when it was added.
	void LoadSnapshot(const RealmScope& scope, const Node& node, ObjectSnapshot& snapshot) const
	{
		node.Load(scope, values, buffers, snapshot);
	}

	/// The variables and properties whose values the set-up chose, and which are data. Another run may choose others.
	void ListSetUpKeys(const RealmScope& scope, const Node& node, JS::MutableHandleValueVector keys);

	const std::deque<Node>& GetNodes() const { return nodes; }
	const JS::Value& operator[](std::uint32_t place) const { return values[place]; }
	std::uint32_t NodeAt(std::uint32_t place) { return values.Find(values[place]); }
	const std::map<std::string, std::uint32_t, std::less<>>& GetRoots() const { return roots; }

	/// The `AfterSetUp` node that stands for a node, or `None`.
	std::uint32_t FindAfterSetUp(std::uint32_t number) const;

	/// The file in which a scope is written.
	const std::string& FileOf(std::uint32_t scope) const;

private:
	std::uint32_t Add(const RealmScope& scope, JS::HandleValue value, Node node);
	void Classify(const RealmScope& scope, std::uint32_t number);
	void Visit(const RealmScope& scope, std::uint32_t parent, std::uint32_t place);
	std::optional<Role> ChooseSetUpRole(const RealmScope& scope, std::uint32_t parent, std::uint32_t place) const;

	Realm& realm;
	JS::PersistentRooted<TracedValues> rooted;
	TracedValues& values;
	std::deque<Node> nodes;
	std::vector<std::uint32_t> changeable;
	std::vector<std::uint32_t> changeableData;
	std::vector<std::string> buffers;
	std::map<std::string, std::uint32_t, std::less<>> roots;
	std::map<std::uint32_t, std::uint32_t> afterSetUp;
	std::map<std::uint32_t, std::string> scopeFiles;

	// Set only during `AddSetUp`.
	const std::set<std::string>* setUpFiles = nullptr;
	std::function<bool(JS::HandleObject)> isForeignToSetUp;
};

} // namespace maniple
