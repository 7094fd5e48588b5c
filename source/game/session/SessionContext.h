#pragma once

#include "game/session/Session.h"
#include "game/storage/UserFiles.h"

namespace maniple
{

/// What a session needs from the window that will show it.
struct SessionContext
{
	WorldSetup setup;
	const ModFinder& finder;
	UserFiles& userFiles;
	bool pausesOnError = false; ///< Whether a script's error pauses a match on this machine alone.

	/// The set-up for a match on this machine alone.
	WorldSetup MakeLocalSetup(const FileSystem& files) const;
};

using SessionMaker = std::function<std::unique_ptr<Session>(const SessionContext&)>;

/// A local session that records into the player's own folder, unless a path is given.
std::unique_ptr<Session> MakeRecordedSession(
	const SessionContext& context, std::unique_ptr<Match> match, std::filesystem::path recording = {});

} // namespace maniple
