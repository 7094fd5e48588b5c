#pragma once

#include "files/FileSystem.h"
#include "serialization/Bytes.h"

#include <functional>

namespace maniple
{

/// All that the mods bring to a match that can affect the simulation. Saves, replays and joining compare this.
struct Manifest
{
	std::uint32_t tickMs = 0;
	FileDigests files;

	/// Each rule file, and `setUpFiles`: the map, and whatever else was read to start the match.
	static Manifest Of(const FileSystem& source, const FileDigests& setUpFiles = {});

	void Write(ByteWriter& out) const;
	static Manifest Read(ByteReader& in);
};

/// How `here` departs from a manifest, such as "a.map differs; b.js is not on the host", where `place` is "on the
/// host". Empty if it does not. Paths for which `matters` is false are passed over.
std::string CompareContent(const Manifest& manifest, std::string_view place, const FileSystem& here,
	const std::function<bool(std::string_view path)>& matters);

} // namespace maniple
