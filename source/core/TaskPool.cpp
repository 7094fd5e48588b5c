#include "core/TaskPool.h"

#include "core/Stopwatch.h"
#include "core/TaskSplit.h"

#include <vector>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace maniple
{
namespace
{

// ThreadSanitizer cannot see how the system's oneTBB hands work over, so it is told here.
#ifdef __SANITIZE_THREAD__
constexpr auto TsanRelease = &__tsan_release;
constexpr auto TsanAcquire = &__tsan_acquire;
#else
void TsanRelease(void*) {}
void TsanAcquire(void*) {}
#endif

struct Batch
{
	char fork = 0;
	char join = 0;
	const std::function<void(std::size_t)>& body;
	std::vector<std::exception_ptr> failures;
};

void RunOne(void* erased, std::size_t index)
{
	auto& batch = *static_cast<Batch*>(erased);
	TsanAcquire(&batch.fork);
	try
	{
		batch.body(index);
	}
	catch (...)
	{
		batch.failures[index] = std::current_exception();
	}
	TsanRelease(&batch.join);
}

} // namespace

TaskPool::TaskPool(unsigned threads) :
	threadCount(threads == 0 ? TaskSplitter::CountCores() : threads),
	splitter(threadCount > 1 ? std::make_unique<TaskSplitter>(threadCount) : nullptr)
{
}

TaskPool::~TaskPool() = default;

void TaskPool::ForEach(std::size_t count, const std::function<void(std::size_t)>& body)
{
	constexpr std::size_t ManyTasks = 4;
	if (!splitter && count >= ManyTasks && !isTiming)
	{
		const Stopwatch watch;
		isTiming = true;
		const std::unique_ptr<bool, void (*)(bool*)> stop(&isTiming, [](bool* flag) { *flag = false; });
		ForEach(count, body);
		splitSeconds += watch.Seconds();
		return;
	}
	if (!splitter || count <= 1)
	{
		for (std::size_t index = 0; index < count; ++index)
			body(index);
		return;
	}
	Batch batch{.body = body, .failures = std::vector<std::exception_ptr>(count)};
	TsanRelease(&batch.fork);
	splitter->Run(count, &RunOne, &batch);
	TsanAcquire(&batch.join);
	for (const std::exception_ptr& failure : batch.failures)
		if (failure)
			std::rethrow_exception(failure);
}

} // namespace maniple
