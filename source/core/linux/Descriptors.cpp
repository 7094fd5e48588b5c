#include "core/linux/Descriptors.h"

#include <array>
#include <cerrno>
#include <unistd.h>

namespace maniple::platform
{

int AwaitDescriptors(std::span<pollfd> wanted, std::chrono::nanoseconds longest)
{
	const auto seconds = std::chrono::floor<std::chrono::seconds>(longest);
	const timespec timeout{static_cast<time_t>(seconds.count()), static_cast<long>((longest - seconds).count())};
	return ppoll(wanted.data(), wanted.size(), &timeout, nullptr);
}

int AwaitDescriptor(int descriptor, short events, std::chrono::nanoseconds longest)
{
	pollfd wanted{descriptor, events, 0};
	return AwaitDescriptors({&wanted, 1}, longest);
}

std::optional<std::string> ReadWithin(int descriptor, std::chrono::nanoseconds longest)
{
	if (AwaitDescriptor(descriptor, POLLIN, longest) <= 0)
		return "";
	std::array<char, 16384> buffer;
	const ssize_t size = read(descriptor, buffer.data(), buffer.size());
	if (size > 0)
		return std::string(buffer.data(), static_cast<std::size_t>(size));
	return size < 0 && (errno == EINTR || errno == EAGAIN) ? std::optional<std::string>("") : std::nullopt;
}

} // namespace maniple::platform
