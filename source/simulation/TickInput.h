#pragma once

#include "serialization/Bytes.h"
#include "simulation/World.h"

namespace maniple
{

/// All that enters a match in one tick. A replay and the network carry exactly this.
struct TickInput
{
	std::vector<FileChanges> reloads; ///< They take effect first, one after the other.
	std::vector<Command> commands; ///< In the order in which they run.

	/// It runs to the end of the bytes.
	void Write(ByteWriter& out) const;
	static TickInput Read(ByteReader& in);
};

/// They run to the end of the bytes.
void WriteCommands(ByteWriter& out, std::span<const Command> commands);
std::vector<Command> ReadCommands(ByteReader& in);

void WriteChanges(ByteWriter& out, const FileChanges& changes);
FileChanges ReadChanges(ByteReader& in);

} // namespace maniple
