#pragma once

#include "files/Disk.h"
#include "game/match/Match.h"
#include "game/storage/ReplayFile.h"

#include <future>

namespace maniple
{

/// Writes a replay as the match goes, so that a crash loses only the running tick.
class ReplayWriter : public Recorder
{
public:
	using FailureHandler = std::function<void(const Diagnostic&)>;

	/// Throws if the file cannot be created. If a write fails, `handler` is called, and the recording ends there.
	ReplayWriter(const std::filesystem::path& path, const MatchStart& start, FailureHandler handler);

	void AddOriginals(const FileChanges& originals) override;
	void AddReload(const FileChanges& changes) override;
	void AddTick(std::span<const Command> commands, std::optional<std::uint64_t> hash) override;
	void AddKeyframe(const Snapshot& snapshot) override;
	void Finish() override;
	void CopyTo(const std::filesystem::path& copy) override;

private:
	struct PackedKeyframe
	{
		ReplayChunk kind = ReplayChunk::Keyframe;
		std::string payload;
		std::string bytes; ///< Before compression.
	};

	void WritePendingKeyframe();
	void Write(ReplayChunk kind, std::string_view payload);
	void TryWrite(const std::function<void()>& write);

	const std::filesystem::path location;
	OutputFile file;
	const FailureHandler onFailure;
	std::optional<Diagnostic> failure;
	std::uint32_t chain = 0; ///< The checksum of the last chunk.
	std::set<std::string> knownOriginals;
	std::future<PackedKeyframe> pendingKeyframe; ///< On another thread, so that the match does not wait for zstd.
	std::uint32_t ticksSinceKeyframe = 0;
	std::string lastKeyframe;
	std::size_t chainBytes = 0; ///< What a seek has to unpack to reach `lastKeyframe`.
};

/// Starts recording a match, which must not have had a step or a reload. The overload with a log only warns of a failed
/// write.
void Record(Match& match, const std::filesystem::path& path, ReplayWriter::FailureHandler handler);
void Record(Match& match, const std::filesystem::path& path, const Log& log);

} // namespace maniple
