#pragma once

#include "script/ScriptState.h"
#include "script/heap/HeapPaths.h"

namespace maniple
{

/// Keeps copies of objects for a short while, so that what read-only code does to them can be undone in place.
///
/// It copies only what the code can have reached: the state outside components, and each component as it is handed out.
/// What a component does not save, such as a cache, is not undone.
class Journal
{
public:
	/// An index into the journal's copies.
	using Mark = std::uint32_t;

	using Change = ScriptState::Change;

	/// See `ValueWriter` for `components`, whose value may be set later.
	Journal(Realm& owner, LoadTimeHeap& loaded, HeapPaths& names, const ScriptValue& componentLookup);

	/// Opens the journal, watching `nodes` of the load-time heap. The list must stay valid until `End`.
	void Begin(const RealmScope& scope, const std::vector<std::uint32_t>& nodes, bool followsComponents);
	bool IsOpen() const { return watched != nullptr; }

	/// Copies a component and all that it holds, as far as that is saved.
	void Touch(const RealmScope& scope, JS::HandleObject component);

	/// Copies an object and all that it holds, whatever its `Serialize` says. Returns where the copies begin.
	Mark Keep(const RealmScope& scope, JS::HandleObject object);

	/// Call it before `Begin`, to have the journal neither copy this object nor look into it.
	void Ignore(JSObject* object);

	/// `HasChanged` and `Undo` cover the objects that were copied from `first` on.
	bool HasChanged(const RealmScope& scope, Mark first);
	std::vector<Change> Undo(const RealmScope& scope, Mark first);

	/// Undoes every change, and closes the journal. `keepsFirstChanges` spares the variables and objects that still had
	/// their load-time values at `Begin`.
	std::vector<Change> End(const RealmScope& scope, bool keepsFirstChanges = false);

	/// Closes the journal, and undoes nothing.
	void Discard();

	std::size_t CountCopies() const { return entries.size(); }

private:
	static constexpr std::uint32_t None = TracedValues::None;

	/// What all objects of one shape have in common.
	struct Shape
	{
		enum class Saving : std::uint8_t
		{
			Data, ///< No component.
			Fields,
			Serialize,
			Nothing,
			Native
		};

		SnapshotKind kind = SnapshotKind::Ordinary;
		Saving saving = Saving::Data;
		bool isImageOnly = false; ///< A memory image is a complete copy of such an object.
		bool extensible = true;
		std::uint32_t prototype = 0; ///< The prototype's place in `shapeValues`. A key and flags follow for each slot.
		std::uint32_t entitySlot = None;
		std::uint32_t templateSlot = None;
	};

	/// The copy of one object. With a `shape`, it is only the object and its memory image.
	struct Entry : StoredSnapshot
	{
		bool isComponent = false;
		std::uint32_t parent = None; ///< The entry of the object that it was found in.
		std::uint32_t shape = None;
	};

	/// A component that has a `Serialize`. Only the digest of its result tells whether the saved state has changed.
	struct Serializer
	{
		Mark first = 0;
		Mark end = 0;
		Digest digest;
	};

	/// The last copy of a large object of the load-time heap, such as the global one. It seldom changes.
	struct KeptCopy
	{
		JS::PersistentRooted<TracedValues> values;
		Entry entry;
	};

	enum class Depth : std::uint8_t
	{
		Copy,
		CopySome,
		SearchOnly ///< Copies nothing, and only finds the components that it holds.
	};

	std::uint32_t FindShape(const RealmScope& scope, JS::HandleObject object);
	bool Visit(const JS::Value& value);
	void Walk(const RealmScope& scope, JS::HandleObject root, Depth depth, bool isComponent);
	void TouchFound(const RealmScope& scope);
	Entry Copy(const RealmScope& scope, JS::HandleObject object, std::uint32_t shape);
	Entry CopySnapshot(const RealmScope& scope, JS::HandleObject object, TracedValues& target);
	void LoadSnapshot(const RealmScope& scope, const Entry& entry, ObjectSnapshot& snapshot) const;
	void UndoRange(const RealmScope& scope, Mark first, Mark end, bool keepsFirstChanges, std::vector<Change>& changes);
	Change Describe(const RealmScope& scope, Mark number, std::string step);
	std::string PathInNode(const RealmScope& scope, std::uint32_t node, const std::string& step);
	Digest DigestOf(const RealmScope& scope, const Entry& component) const;

	LoadTimeHeap& heap;
	HeapPaths& paths;
	const ScriptValue& components;
	JS::PersistentRooted<TracedValues> rootedValues;
	JS::PersistentRooted<TracedValues> rootedShapes;
	TracedValues& values;
	TracedValues& shapeValues;
	std::vector<Shape> shapes;
	std::vector<Entry> entries;
	std::vector<Serializer> serializers;
	std::vector<std::string> buffers;
	std::vector<std::uint32_t> found; ///< The places of components that have been found, and not yet copied.
	std::vector<std::uint32_t> copiedNodes;
	std::map<std::uint32_t, KeptCopy> keptCopies; ///< By node.
	const std::vector<std::uint32_t>* watched = nullptr;
	bool touchesFound = true;
};

} // namespace maniple
