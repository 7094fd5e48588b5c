#pragma once

#include <cstddef>

namespace maniple
{

/// The one user of oneTBB. Its file is built without ThreadSanitizer, which would misread the library's hand-overs;
/// so it shares no template with the rest.
class TaskSplitter
{
public:
	explicit TaskSplitter(unsigned threads);
	TaskSplitter(const TaskSplitter&) = delete;
	TaskSplitter& operator=(const TaskSplitter&) = delete;
	~TaskSplitter();

	static unsigned CountCores();

	/// `body` must not throw.
	void Run(std::size_t count, void (*body)(void*, std::size_t), void* context);

private:
	struct Arena;

	Arena* arena;
};

} // namespace maniple
