#include "game/session/SessionContext.h"

#include "files/Disk.h"
#include "game/content/GameOfMods.h"
#include "game/match/ErrorPolicy.h"
#include "game/session/LocalSession.h"

namespace maniple
{

WorldSetup SessionContext::MakeLocalSetup(const FileSystem& files) const
{
	return pausesOnError ? setup : ForgiveErrors(setup, files);
}

std::unique_ptr<Session> MakeRecordedSession(
	const SessionContext& context, std::unique_ptr<Match> match, std::filesystem::path recording)
{
	if (recording.empty())
	{
		recording = context.userFiles.NewPath("replays", FindGame(match->GetFiles()).name, ".replay");
		try
		{
			CheckWritable(recording);
		}
		catch (const Error& error)
		{
			context.setup.log.Warn(
				error.GetDiagnostic().where, error.GetDiagnostic().message + "; this match is not recorded");
			recording.clear();
		}
	}
	return std::make_unique<LocalSession>(std::move(match), recording, context.setup.log);
}

} // namespace maniple
