#include "core/linux/Descriptors.h"

#include <array>
#include <cerrno>
#include <unistd.h>

namespace maniple::platform
{

int AwaitDescriptors(std::span<pollfd> wanted, std::chrono::nanoseconds timeout)
{
	const auto seconds = std::chrono::floor<std::chrono::seconds>(timeout);
	const timespec limit{static_cast<time_t>(seconds.count()), static_cast<long>((timeout - seconds).count())};
	return ppoll(wanted.data(), wanted.size(), &limit, nullptr);
}

int AwaitDescriptor(int descriptor, short events, std::chrono::nanoseconds timeout)
{
	pollfd wanted{descriptor, events, 0};
	return AwaitDescriptors({&wanted, 1}, timeout);
}

std::optional<std::string> ReadWithin(int descriptor, std::chrono::nanoseconds timeout)
{
	if (AwaitDescriptor(descriptor, POLLIN, timeout) <= 0)
		return "";
	std::array<char, 16384> buffer;
	const ssize_t size = read(descriptor, buffer.data(), buffer.size());
	if (size > 0)
		return std::string(buffer.data(), static_cast<std::size_t>(size));
	return size < 0 && (errno == EINTR || errno == EAGAIN) ? std::optional<std::string>("") : std::nullopt;
}

} // namespace maniple::platform
