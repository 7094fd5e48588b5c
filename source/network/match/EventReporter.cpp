#include "network/match/EventReporter.h"

#include "network/protocol/Limits.h"
#include "network/protocol/SanitiseText.h"

namespace maniple
{

void EventReporter::operator()(const char* event, const std::string& text, const json::object& details) const
{
	// The text often comes from another machine.
	const std::string plain = SanitiseText(text, limits::NoticeLength);
	json::object entry{{"event", event}, {"text", plain}};
	entry.insert(details.begin(), details.end());
	if (report)
		report(entry);
	else if (entry["event"] != "status")
		log.Report({entry["event"] == "desync" ? Severity::Warning : Severity::Note, {}, plain, {}});
}

} // namespace maniple
