#pragma once

#include "files/FileSystem.h"
#include "serialization/Bytes.h"

#include <functional>

namespace maniple
{

/// Everything in the mods that can affect a match's simulation: the tick length, and a digest of each file. Loading,
/// replaying and joining compare it with the local files, to name those that differ.
struct Manifest
{
	std::uint32_t tickMs = 0;
	FileDigests files;

	/// Lists each file for which `IsRuleFile` holds, and `setUpFiles`: the map, and whatever else was read to start the
	/// match.
	static Manifest Of(const FileSystem& source, const FileDigests& setUpFiles = {});

	void Write(ByteWriter& out) const;
	static Manifest Read(ByteReader& in);
};

/// Describes how the files of `here` differ from a manifest, as in "a.map differs; b.js is not on the host", where
/// `place` is "on the host". Empty if they do not differ. Paths for which `matters` is false are ignored.
std::string CompareContent(const Manifest& manifest, std::string_view place, const FileSystem& here,
	const std::function<bool(std::string_view path)>& matters);

} // namespace maniple
