#include "simulation/commands/TickInput.h"

namespace maniple
{

void TickInput::Write(ByteWriter& out) const
{
	out.PutVarint(reloads.size());
	for (const FileChanges& changes : reloads)
		WriteChanges(out, changes);
	WriteCommands(out, commands);
}

TickInput TickInput::Read(ByteReader& in)
{
	TickInput input;
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
		input.reloads.push_back(ReadChanges(in));
	input.commands = ReadCommands(in);
	return input;
}

void WriteCommands(ByteWriter& out, std::span<const Command> commands)
{
	for (const Command& command : commands)
	{
		out.Put(command.player);
		out.PutText(command.json);
	}
}

std::vector<Command> ReadCommands(ByteReader& in)
{
	std::vector<Command> commands;
	while (!in.Rest().empty())
		commands.push_back({in.Get<PlayerId>(), std::string(in.GetText())});
	return commands;
}

void WriteChanges(ByteWriter& out, const FileChanges& changes)
{
	out.PutVarint(changes.size());
	for (const auto& [path, text] : changes)
	{
		out.PutText(path);
		out.Put<std::uint8_t>(text ? 1 : 0);
		if (text)
			out.PutText(*text);
	}
}

FileChanges ReadChanges(ByteReader& in)
{
	FileChanges changes;
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
	{
		std::optional<std::string>& text = changes[std::string(in.GetText())];
		if (in.Get<std::uint8_t>() != 0)
			text = in.GetText();
	}
	return changes;
}

} // namespace maniple
