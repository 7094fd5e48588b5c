#pragma once

#include "files/Json.h"
#include "simulation/Players.h"

namespace maniple::protocol
{

/// What a handler in PlayerRequests.h knows about its request, and what it can do to the session that it runs in.
/// It cannot reach the world, because only commands may change that.
class RequestContext
{
public:
	virtual ~RequestContext() = default;

	/// Tells this machine's user: as a line of the log or, with `--json`, as an event named `event`. The event has the
	/// members `tick` and `player`, and then those of `details`.
	virtual void Report(const char* event, const std::string& text, const json::object& details) = 0;
	void Report(const char* event, const std::string& text) { Report(event, text, {}); }

	/// Queues an event for the mod's `Gui.OnEvent(event, ...)`, with `tick`, `player` and the members of `details`.
	/// A headless machine has no interface, and drops it.
	virtual void SendToInterface(const char* event, const json::object& details) = 0;

	/// Adds a line to the chat history that the menus show.
	virtual void AddChatLine(const std::string& line) = 0;

	virtual void SetPaused(bool paused) = 0;
	virtual void SetSpeed(unsigned percent) = 0;

	std::string sender; ///< Who sent the request, for showing: "Ann (player 2)".
	PlayerId player = 0; ///< The sender's seat; 0 if they have none.
	std::uint32_t tick = 0; ///< The last tick that this machine has run.
	bool isHeadless = false; ///< Whether this machine has no window.
	bool isFromHostUser = false; ///< Whether the host's own user sent it. Only `OnHost` is told this.
};

} // namespace maniple::protocol
