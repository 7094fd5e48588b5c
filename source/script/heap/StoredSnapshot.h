#pragma once

#include "script/heap/MemoryImage.h"

namespace maniple
{

/// A snapshot that is kept across calls into scripts. Its values lie in a `TracedValues`, in this order: the object,
/// its prototype, its properties, its parts and its memory image. A buffer's bytes lie in a list of strings.
struct StoredSnapshot
{
	/// Appends a snapshot of `value`, an object or a symbol, to the lists. It has no memory image yet.
	void Store(JS::HandleValue value, ObjectSnapshot& snapshot, TracedValues& values, std::vector<std::string>& buffers)
	{
		kind = snapshot.kind;
		extensible = snapshot.extensible;
		length = kind == SnapshotKind::Buffer ? static_cast<std::uint32_t>(buffers.size()) : snapshot.length;
		if (kind == SnapshotKind::Buffer)
			buffers.push_back(std::move(snapshot.bytes));
		self = values.Add(value);
		values.Add(snapshot.prototype);
		values.AddAll(snapshot.properties);
		parts = values.Count();
		values.AddAll(snapshot.parts);
		image = end = values.Count();
	}

	/// Call it straight after `Store`, to let `MayHaveChanged` tell that the object has not changed.
	void AddImage(const RealmScope& scope, TracedValues& values)
	{
		image::Add(scope, &values[self].toObject(), kind, values);
		end = values.Count();
	}

	/// Fills `snapshot` with what `Store` was given.
	void Load(const RealmScope& scope, const TracedValues& values, const std::vector<std::string>& buffers,
		ObjectSnapshot& snapshot) const
	{
		snapshot.kind = kind;
		snapshot.extensible = extensible;
		snapshot.length = length;
		snapshot.prototype = values[Prototype()];
		snapshot.bytes = kind == SnapshotKind::Buffer ? buffers[length] : "";
		snapshot.properties.clear();
		snapshot.parts.clear();
		scope.Check(snapshot.properties.append(values.At(Properties()), values.At(parts)) &&
			snapshot.parts.append(values.At(parts), values.At(image)));
	}

	/// False only if the object's memory still matches its image.
	bool MayHaveChanged(const TracedValues& values, const std::vector<std::string>& buffers) const
	{
		JSObject* object = &values[self].toObject();
		return !image::Matches(object, values.Range(image, end)) ||
			(kind == SnapshotKind::Buffer && BytesOfBuffer(object) != buffers[length]);
	}

	std::uint32_t Prototype() const { return self + 1; }
	std::uint32_t Properties() const { return self + 2; }

	// Indices into the list of values.
	std::uint32_t self = 0;
	std::uint32_t parts = 0;
	std::uint32_t image = 0;
	std::uint32_t end = 0;

	std::uint32_t length = 0; ///< The length of a `DenseArray`, or the index of a `Buffer`'s bytes.
	SnapshotKind kind = SnapshotKind::Ordinary;
	bool extensible = true;
};

} // namespace maniple
