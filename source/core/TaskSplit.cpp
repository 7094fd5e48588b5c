#include "core/TaskSplit.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace maniple
{

struct TaskSplitter::Arena
{
	tbb::global_control limit; ///< Without it, oneTBB starts no more threads than there are cores.
	tbb::task_arena threads;
};

TaskSplitter::TaskSplitter(unsigned threads) :
	arena(new Arena{{tbb::global_control::max_allowed_parallelism, threads}, {static_cast<int>(threads)}})
{
}

TaskSplitter::~TaskSplitter()
{
	delete arena;
}

unsigned TaskSplitter::CountCores()
{
	return static_cast<unsigned>(tbb::info::default_concurrency());
}

void TaskSplitter::Run(std::size_t count, void (*body)(void*, std::size_t), void* context)
{
	arena->threads.execute(
		[&] { tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) { body(context, index); }); });
}

} // namespace maniple
