#pragma once

#include "files/FileSystem.h"
#include "serialization/Bytes.h"
#include "simulation/commands/Command.h"

#include <span>

namespace maniple
{

/// All that enters a match in one tick. A replay and the network carry exactly this.
struct TickInput
{
	std::vector<FileChanges> reloads; ///< They take effect first, one after the other.
	std::vector<Command> commands; ///< In the order in which they run.

	/// The commands have no count, so `Read` takes all the bytes that are left.
	void Write(ByteWriter& out) const;
	static TickInput Read(ByteReader& in);
};

/// With no count, so `ReadCommands` takes all the bytes that are left.
void WriteCommands(ByteWriter& out, std::span<const Command> commands);
std::vector<Command> ReadCommands(ByteReader& in);

void WriteChanges(ByteWriter& out, const FileChanges& changes);
FileChanges ReadChanges(ByteReader& in);

} // namespace maniple
