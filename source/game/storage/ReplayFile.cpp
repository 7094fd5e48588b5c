#include "game/storage/ReplayFile.h"

#include "game/storage/FileFormat.h"

namespace maniple
{
namespace
{

/// These numbers are in released files.
enum Chunk : std::uint8_t
{
	StartChunk = 1,
	OriginalsChunk = 2,
	ReloadChunk = 3,
	TickChunk = 4,
	FailedTickChunk = 5,
	KeyframeChunk = 6,
	EndChunk = 7
};

/// It takes in the one before, so that a chunk cannot be dropped or repeated unnoticed.
std::uint32_t Checksum(std::uint32_t previous, std::string_view chunk)
{
	return previous * 0x9E37'79B1U + static_cast<std::uint32_t>(Digest::Of(chunk).low);
}

class ReplayReader
{
public:
	explicit ReplayReader(std::string_view bytes) : in(bytes) { replay.version = ReadPreamble(in, ReplayFormat); }

	Replay Read()
	{
		ByteReader start(NextChunk());
		if (kind != StartChunk)
			throw DamagedData("it has no header");
		ReadStart(start);
		try
		{
			do
			{
				ByteReader payload(NextChunk());
				ReadChunk(payload);
			}
			while (kind != EndChunk);
			if (!in.Rest().empty())
				throw Error("this replay has {} stray bytes at its end", in.Rest().size());
		}
		catch (const Error& error)
		{
			replay.defect =
				fmt::format("{}; it is sound up to tick {}", error.GetDiagnostic().message, replay.GetLastTick());
		}
		return std::move(replay);
	}

private:
	std::string_view NextChunk()
	{
		const std::string_view from = in.Rest();
		std::string_view payload;
		std::uint32_t checksum = 0;
		try
		{
			kind = in.Get<std::uint8_t>();
			payload = in.GetText();
			chain = Checksum(chain, from.substr(0, from.size() - in.Rest().size()));
			checksum = in.Get<std::uint32_t>();
		}
		catch (const DamagedData&)
		{
			throw Error("this replay is cut short, or its match is still running or was killed");
		}
		if (checksum != chain)
			throw Error("this replay is damaged or has been altered: a checksum does not match");
		return payload;
	}

	void ReadStart(ByteReader& payload)
	{
		json::object header = ReadHeader(payload.GetText());
		if (!header["attributes"].is_object())
			throw DamagedData("the header is incomplete");
		replay.start = {StampsFromJson(header["mods"]), header["attributes"].get_object(), header["keepGoing"] == true,
			std::string(payload.GetText()), header["rulesChanged"] == true, payload.GetVarint32(),
			payload.Get<std::uint64_t>()};
	}

	void ReadChunk(ByteReader& payload)
	{
		if (kind == OriginalsChunk)
			replay.originals.merge(ReadChanges(payload));
		else if (kind == KeyframeChunk)
		{
			const std::uint32_t tick = payload.GetVarint32();
			replay.keyframes[tick] = payload.Rest();
		}
		else if (kind == ReloadChunk)
		{
			ResumeAfterFailure();
			next.reloads.push_back(ReadChanges(payload));
		}
		else if (kind == TickChunk || kind == FailedTickChunk)
		{
			ResumeAfterFailure();
			if (kind == TickChunk)
				next.hash = payload.Get<std::uint64_t>();
			next.commands = ReadCommands(payload);
			if (replay.GetLastTick() == UINT32_MAX)
				throw DamagedData("it goes on past the last possible tick");
			replay.ticks.push_back(std::exchange(next, {}));
		}
		else if (kind != EndChunk)
			throw DamagedData("a chunk is of no known kind");
	}

	/// A failed tick that is not the last was undone, and run again.
	void ResumeAfterFailure()
	{
		if (replay.ticks.empty() || replay.ticks.back().hash)
			return;
		next.reloads = std::move(replay.ticks.back().reloads);
		replay.ticks.pop_back();
	}

	ByteReader in;
	std::uint8_t kind = 0;
	std::uint32_t chain = 0;
	Replay replay;
	ReplayTick next;
};

} // namespace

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

std::string MakeReplayChunk(std::uint32_t& chain, std::uint8_t kind, std::string_view payload)
{
	ByteWriter out;
	out.Put(kind);
	out.PutText(payload);
	out.Put(chain = Checksum(chain, out.View()));
	return std::string(out.View());
}

Replay DecodeReplay(std::string_view bytes)
{
	return ReplayReader(bytes).Read();
}

Replay ReadReplay(const std::filesystem::path& path)
{
	const std::string bytes = ReadFile(path);
	try
	{
		return DecodeReplay(bytes);
	}
	catch (const Error& error)
	{
		throw Error({path.string()}, "{}", error.GetDiagnostic().message);
	}
}

ReplayWriter::ReplayWriter(const std::filesystem::path& path, const ReplayStart& start, std::optional<Log> warnings) :
	location(path), file(path), log(std::move(warnings))
{
	ByteWriter out;
	WritePreamble(out, ReplayFormat);
	Attempt([&] { file.Write(out.View()); });
	out.Clear();
	out.PutText(json::serialize(json::object{{"engine", MANIPLE_VERSION}, {"mods", StampsToJson(start.mods)},
		{"attributes", start.attributes}, {"keepGoing", start.keepGoing}, {"rulesChanged", start.rulesChanged}}));
	out.PutText(start.save);
	out.PutVarint(start.tick);
	out.Put(start.hash);
	Write(StartChunk, out.View());
}

void ReplayWriter::AddOriginals(const FileChanges& originals)
{
	FileChanges fresh;
	for (const auto& entry : originals)
		if (knownOriginals.insert(entry.first).second)
			fresh.insert(entry);
	ByteWriter out;
	WriteChanges(out, fresh);
	if (!fresh.empty())
		Write(OriginalsChunk, out.View());
}

void ReplayWriter::AddReload(const FileChanges& changes)
{
	ByteWriter out;
	WriteChanges(out, changes);
	Write(ReloadChunk, out.View());
}

void ReplayWriter::AddTick(std::span<const Command> commands, std::optional<std::uint64_t> hash)
{
	ByteWriter out;
	if (hash)
		out.Put(*hash);
	WriteCommands(out, commands);
	Write(hash ? TickChunk : FailedTickChunk, out.View());
}

void ReplayWriter::AddKeyframe(const SaveGame& save)
{
	ByteWriter out;
	out.PutVarint(save.tick);
	out.PutBytes(EncodeSave(save));
	Write(KeyframeChunk, out.View());
}

void ReplayWriter::Finish()
{
	Write(EndChunk, {});
	Attempt([&] { file.Sync(); });
}

void ReplayWriter::CopyTo(const std::filesystem::path& copy) const
{
	if (failure)
		throw Error(*failure);
	std::uint32_t last = chain;
	WriteFileAtomically(copy, ReadFile(location) + MakeReplayChunk(last, EndChunk, {}));
}

void ReplayWriter::Write(std::uint8_t kind, std::string_view payload)
{
	Attempt([&] { file.Write(MakeReplayChunk(chain, kind, payload)); });
}

void ReplayWriter::Attempt(const std::function<void()>& write)
{
	// Whatever followed a torn chunk could not be read.
	if (failure)
		return;
	try
	{
		write();
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		if (!log)
			throw;
		log->Warn(failure->where, failure->message + "; the recording ends here, and the match goes on");
	}
}

} // namespace maniple
