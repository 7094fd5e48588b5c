#include "game/session/SessionContext.h"

#include "game/session/LocalSession.h"

namespace maniple
{

std::unique_ptr<Session> MakeRecordedSession(
	const SessionContext& context, OpenedMatch opened, std::filesystem::path recording)
{
	if (recording.empty())
	{
		recording = context.userFiles.NewPath("replays", opened.files.GetMods().back().name, ".replay");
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
	return std::make_unique<LocalSession>(std::move(opened), recording, context.setup.log);
}

} // namespace maniple
