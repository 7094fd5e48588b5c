#include "core/LoadProgress.h"

#include <algorithm>
#include <utility>

namespace maniple
{
namespace
{

thread_local const LoadListener* loadListener = nullptr;

} // namespace

void ReportLoading(LoadStage stage, double share)
{
	if (loadListener)
		loadListener->listen(stage, share > 0 ? std::min(share, 1.0) : 0);
}

LoadListener::LoadListener(std::function<void(LoadStage, double)> given) :
	listen(std::move(given)), outer(std::exchange(loadListener, this))
{
}

LoadListener::~LoadListener()
{
	loadListener = outer;
}

} // namespace maniple
