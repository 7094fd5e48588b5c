#pragma once

#include "core/Log.h"
#include "files/Json.h"

namespace maniple
{

/// Reports a session's events to the user: through the listener if there is one, and otherwise to the log.
class EventReporter
{
public:
	EventReporter(Log console, std::function<void(const json::object&)> listener) :
		log(std::move(console)), report(std::move(listener))
	{
	}

	void operator()(const char* event, const std::string& text, const json::object& details = {}) const;

	const Log log;

private:
	const std::function<void(const json::object&)> report;
};

} // namespace maniple
