#pragma once

#include "core/Log.h"
#include "files/Json.h"

namespace maniple
{

/// Tells the user of an event: its kind, its text and its details.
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
