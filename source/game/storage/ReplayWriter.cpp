#include "game/storage/ReplayWriter.h"

#include "game/storage/FileFormat.h"
#include "game/storage/SaveFile.h"
#include "serialization/Compression.h"

namespace maniple
{
namespace
{

/// A keyframe is written this many ticks after it was taken, and not whenever its thread finishes, so that the same
/// match always gives the same bytes.
constexpr std::uint32_t KeyframeDelay = 100;

/// A keyframe is stored whole, and not as a difference, when a seek would otherwise have to decompress more than this.
constexpr std::size_t MaxChainBytes = 128 << 20;

} // namespace

ReplayWriter::ReplayWriter(const std::filesystem::path& path, const MatchStart& start, FailureHandler handler) :
	location(path), file(path), onFailure(std::move(handler))
{
	ByteWriter out;
	WritePreamble(out, ReplayFormat);
	TryWrite([&] { file.Write(out.View()); });
	out.Clear();
	out.PutText(SerializeJson(json::object{{"engine", MANIPLE_VERSION}, {"mods", ModReferencesToJson(start.mods)},
		{"computers", SeatsToJson(start.computers.value_or(ComputerSeats()))}, {"attributes", start.attributes},
		{"keepGoing", start.keepGoing}, {"rulesChanged", start.dataChanged},
		{"fingerprint", start.fingerprint.ToJson()}}));
	out.PutText(start.save ? EncodeSave(*start.save) : "");
	out.PutVarint(start.tick);
	out.Put(start.hash);
	ByteWriter manifest;
	start.manifest->Write(manifest);
	out.PutBytes(Compress(manifest.View()));
	Write(ReplayChunk::Start, out.View());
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
		Write(ReplayChunk::Originals, out.View());
}

void ReplayWriter::AddReload(const FileChanges& changes)
{
	ByteWriter out;
	WriteChanges(out, changes);
	Write(ReplayChunk::Reload, out.View());
}

void ReplayWriter::AddTick(std::span<const Command> commands, std::optional<std::uint64_t> hash)
{
	if (++ticksSinceKeyframe == KeyframeDelay)
		WritePendingKeyframe();
	ByteWriter out;
	if (hash)
		out.Put(*hash);
	WriteCommands(out, commands);
	Write(hash ? ReplayChunk::Tick : ReplayChunk::FailedTick, out.View());
}

void ReplayWriter::AddKeyframe(const Snapshot& snapshot)
{
	WritePendingKeyframe();
	if (chainBytes + lastKeyframe.size() > MaxChainBytes)
	{
		lastKeyframe.clear();
		chainBytes = 0;
	}
	pendingKeyframe = std::async(std::launch::async, [snapshot, base = std::exchange(lastKeyframe, {})] {
		std::string bytes = EncodeKeyframe(snapshot);
		ByteWriter out;
		out.PutVarint(snapshot.tick);
		out.PutBytes(Compress(bytes, base));
		return PackedKeyframe{base.empty() ? ReplayChunk::Keyframe : ReplayChunk::KeyframeDifference,
			std::string(out.View()), std::move(bytes)};
	});
	ticksSinceKeyframe = 0;
	// The keyframe of tick 0 lets the replay play without its map, so it is written at once in case the recording is
	// cut short.
	if (snapshot.tick == 0)
		WritePendingKeyframe();
}

void ReplayWriter::WritePendingKeyframe()
{
	if (!pendingKeyframe.valid())
		return;
	PackedKeyframe keyframe = pendingKeyframe.get();
	Write(keyframe.kind, keyframe.payload);
	lastKeyframe = std::move(keyframe.bytes);
	chainBytes += lastKeyframe.size();
}

void ReplayWriter::Finish()
{
	WritePendingKeyframe();
	Write(ReplayChunk::End, {});
	TryWrite([&] { file.Sync(); });
}

void ReplayWriter::CopyTo(const std::filesystem::path& copy)
{
	WritePendingKeyframe();
	if (failure)
		throw Error(*failure);
	std::uint32_t last = chain;
	WriteFileAtomically(copy, ReadFile(location) + MakeReplayChunk(last, ReplayChunk::End, {}));
}

void ReplayWriter::Write(ReplayChunk kind, std::string_view payload)
{
	TryWrite([&] { file.Write(MakeReplayChunk(chain, kind, payload)); });
}

void ReplayWriter::TryWrite(const std::function<void()>& write)
{
	// Nothing can be read past a partly written chunk, so nothing more is written.
	if (failure)
		return;
	try
	{
		write();
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		onFailure(*failure);
	}
}

void Record(Match& match, const std::filesystem::path& path, ReplayWriter::FailureHandler handler)
{
	match.SetRecorder(std::make_unique<ReplayWriter>(path, match.DescribeStart(), std::move(handler)));
}

void Record(Match& match, const std::filesystem::path& path, const Log& log)
{
	Record(match, path, [log](const Diagnostic& failure) {
		log.Warn(failure.where, failure.message + "; the recording ends here, and the match goes on");
	});
}

} // namespace maniple
