#pragma once

#include <cstddef>

namespace maniple
{

/// The only code that calls oneTBB. Its file is built without ThreadSanitizer, which cannot see the library's
/// synchronisation, so its interface must use no template that other files instantiate too.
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
