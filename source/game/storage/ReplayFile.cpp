#include "game/storage/ReplayFile.h"

#include "files/Disk.h"
#include "game/storage/FileFormat.h"
#include "game/storage/SaveFile.h"
#include "serialization/Compression.h"

namespace maniple
{
namespace
{

/// It includes the previous chunk's checksum, so that a chunk cannot be dropped or repeated unnoticed.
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
		if (kind != ReplayChunk::Start)
			throw DamagedData("it has no header");
		ReadStart(start);
		try
		{
			do
			{
				ByteReader payload(NextChunk());
				ReadChunk(payload);
			}
			while (kind != ReplayChunk::End);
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
			kind = in.Get<ReplayChunk>();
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
		MatchStart& start = replay.start;
		start.mods = ModReferencesFromJson(header["mods"]);
		start.computers = SeatsFromJson(header["computers"]);
		start.attributes = header["attributes"].get_object();
		start.keepGoing = header["keepGoing"] == true;
		start.dataChanged = header["rulesChanged"] == true;
		start.fingerprint = Fingerprint::FromJson(header["fingerprint"]);
		if (const std::string_view save = payload.GetText(); !save.empty())
			start.save = DecodeSave(save);
		start.tick = payload.GetVarint32();
		start.hash = payload.Get<std::uint64_t>();
		if (payload.Rest().empty())
			return;
		const std::string bytes = Decompress(payload.Rest());
		ByteReader manifest(bytes);
		start.manifest = std::make_shared<const Manifest>(Manifest::Read(manifest));
	}

	void ReadChunk(ByteReader& payload)
	{
		if (kind == ReplayChunk::Originals)
			replay.originals.merge(ReadChanges(payload));
		else if (kind == ReplayChunk::SavedKeyframe || kind == ReplayChunk::Keyframe ||
			kind == ReplayChunk::KeyframeDifference)
		{
			const std::uint32_t tick = payload.GetVarint32();
			if (tick < replay.start.tick || tick > replay.GetLastTick())
				throw DamagedData("a keyframe is of no recorded tick");
			replay.keyframes[tick] = {kind, std::string(payload.Rest())};
		}
		else if (kind == ReplayChunk::Reload)
		{
			ResumeAfterFailure();
			next.input.reloads.push_back(ReadChanges(payload));
		}
		else if (kind == ReplayChunk::Tick || kind == ReplayChunk::FailedTick)
		{
			ResumeAfterFailure();
			if (kind == ReplayChunk::Tick)
				next.hash = payload.Get<std::uint64_t>();
			next.input.commands = ReadCommands(payload);
			if (replay.GetLastTick() == UINT32_MAX)
				throw DamagedData("it goes on past the last possible tick");
			replay.ticks.push_back(std::exchange(next, {}));
		}
		else if (kind != ReplayChunk::End)
			throw DamagedData("a chunk is of no known kind");
	}

	/// A failed tick that is not the last was undone, and run again.
	void ResumeAfterFailure()
	{
		if (replay.ticks.empty() || replay.ticks.back().hash)
			return;
		next.input.reloads = std::move(replay.ticks.back().input.reloads);
		replay.ticks.pop_back();
	}

	ByteReader in;
	ReplayChunk kind{};
	std::uint32_t chain = 0;
	Replay replay;
	ReplayTick next;
};

} // namespace

std::optional<std::uint32_t> Replay::FindKeyframe(std::uint32_t tick) const
{
	const auto after = keyframes.upper_bound(tick);
	return after == keyframes.begin() ? std::nullopt : std::optional(std::prev(after)->first);
}

Snapshot Replay::ReadKeyframe(std::uint32_t tick) const
{
	const auto wanted = keyframes.find(tick);
	auto keyframe = wanted;
	while (keyframe->second.kind == ReplayChunk::KeyframeDifference && keyframe != keyframes.begin())
		--keyframe;
	std::string bytes;
	for (; wanted->second.kind != ReplayChunk::SavedKeyframe && keyframe != std::next(wanted); ++keyframe)
		bytes = Decompress(keyframe->second.bytes, bytes);
	Snapshot snapshot =
		wanted->second.kind == ReplayChunk::SavedKeyframe ? DecodeSave(wanted->second.bytes) : DecodeKeyframe(bytes);
	if (snapshot.tick != tick)
		throw DamagedData("a keyframe and its state are of different ticks");
	return snapshot;
}

std::string MakeReplayChunk(std::uint32_t& chain, ReplayChunk kind, std::string_view payload)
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
	return DecodeReplayFile(ReadFile(path), path);
}

Replay DecodeReplayFile(std::string_view bytes, const std::filesystem::path& path)
{
	try
	{
		return DecodeReplay(bytes);
	}
	catch (const Error& error)
	{
		throw Error({path.string()}, "{}", error.GetDiagnostic().message);
	}
}

} // namespace maniple
