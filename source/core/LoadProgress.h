#pragma once

#include <functional>

namespace maniple
{

/// The steps of opening a match, in their order. A match may skip some.
enum class LoadStage
{
	Rules, ///< Mods, scripts and templates.
	Save,
	Map,
	Entities,
	Players,
	View
};

/// Says how far a stage has come, from 0 to 1. It does nothing unless this thread has a `LoadListener`, and gives
/// nothing back, so it cannot change what is loaded.
void ReportLoading(LoadStage stage, double share = 0);

/// While it exists, it gets what its thread reports. It may be called from within a script, so it must run none.
class LoadListener
{
public:
	explicit LoadListener(std::function<void(LoadStage, double)> given);
	LoadListener(const LoadListener&) = delete;
	LoadListener& operator=(const LoadListener&) = delete;
	~LoadListener();

private:
	friend void ReportLoading(LoadStage stage, double share);

	std::function<void(LoadStage, double)> listen;
	const LoadListener* outer;
};

} // namespace maniple
