#pragma once

#include <functional>
#include <memory>

namespace maniple
{

class TaskSplitter;

/// Threads for work that can be split. No result may depend on how many there are.
class TaskPool
{
public:
	/// With `threads` 0, there is one thread for each core.
	explicit TaskPool(unsigned threads);
	TaskPool(const TaskPool&) = delete;
	TaskPool& operator=(const TaskPool&) = delete;
	~TaskPool();

	/// Calls `body` for each index below `count`, in any order, and waits. Calls may nest.
	/// If some throw, the exception of the lowest index is thrown here.
	void ForEach(std::size_t count, const std::function<void(std::size_t)>& body);

	/// With one thread: the seconds spent so far in calls of `ForEach` that more threads would have shared.
	double GetSplitSeconds() const { return splitSeconds; }

	unsigned GetThreads() const { return threadCount; }

private:
	unsigned threadCount;
	double splitSeconds = 0;
	bool isTiming = false;
	std::unique_ptr<TaskSplitter> splitter;
};

} // namespace maniple
