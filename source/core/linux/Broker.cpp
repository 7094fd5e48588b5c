#include "core/linux/Broker.h"

#include "core/linux/BrokerService.h"

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <memory>
#include <mutex>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace maniple::platform
{
namespace
{

class BrokerCategory : public std::error_category
{
public:
	const char* name() const noexcept override { return "sandbox"; }

	std::string message(int code) const override
	{
		return static_cast<BrokerFailure>(code) == BrokerFailure::Gone
			? "the sandbox's broker has been killed; start the program again"
			: "the sandbox refuses it";
	}
};

/// One end of the socket. Its calls throw once the other end has gone.
class BrokerSocket
{
public:
	explicit BrokerSocket(FileDescriptor end) : descriptor(std::move(end)) {}

	void Send(const void* data, std::size_t size, const FileDescriptor& file = FileDescriptor()) const
	{
		Message message(const_cast<void*>(data), size);
		if (const int number = file.Get(); file)
		{
			cmsghdr* header = CMSG_FIRSTHDR(&message.header);
			*header = {.cmsg_len = CMSG_LEN(sizeof number), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
			std::memcpy(CMSG_DATA(header), &number, sizeof number);
		}
		else
			message.header.msg_controllen = 0;
		while (message.rest.iov_len > 0)
			if (message.Advance(sendmsg(descriptor.Get(), &message.header, MSG_NOSIGNAL)))
				message.header.msg_controllen = 0;
	}

	/// Returns the file descriptor that came with the bytes, if one did.
	FileDescriptor Receive(void* data, std::size_t size) const
	{
		FileDescriptor file;
		for (Message message(data, size); message.rest.iov_len > 0;)
		{
			message.header.msg_controllen = message.control.size();
			if (!message.Advance(recvmsg(descriptor.Get(), &message.header, MSG_CMSG_CLOEXEC)))
				continue;
			if (cmsghdr* header = CMSG_FIRSTHDR(&message.header); header && header->cmsg_type == SCM_RIGHTS)
			{
				int number = -1;
				std::memcpy(&number, CMSG_DATA(header), sizeof number);
				file = FileDescriptor(number);
			}
		}
		return file;
	}

	std::string ReceiveBytes(std::uint64_t size) const
	{
		std::string bytes(static_cast<std::size_t>(size), '\0');
		Receive(bytes.data(), bytes.size());
		return bytes;
	}

	void Shut() const { shutdown(descriptor.Get(), SHUT_RDWR); }

private:
	struct Message
	{
		Message(void* data, std::size_t size) : rest{data, size} {}
		Message(const Message&) = delete;
		Message& operator=(const Message&) = delete;

		/// Moves past the bytes that `sendmsg` or `recvmsg` has moved. Returns false if a signal interrupted the call.
		bool Advance(ssize_t moved)
		{
			if (moved < 0 && errno == EINTR)
				return false;
			if (moved <= 0)
				throw std::system_error(BrokerFailure::Gone);
			rest = {static_cast<char*>(rest.iov_base) + moved, rest.iov_len - static_cast<std::size_t>(moved)};
			return true;
		}

		iovec rest;
		alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
		msghdr header{
			.msg_iov = &rest, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
	};

	FileDescriptor descriptor;
};

/// The sandboxed process's handle to the broker.
struct BrokerProcess
{
	BrokerProcess(pid_t child, FileDescriptor end) : process(child), socket(std::move(end)) {}
	BrokerProcess(const BrokerProcess&) = delete;
	BrokerProcess& operator=(const BrokerProcess&) = delete;

	/// Waits for the broker. Where process 1 reaps nothing, as in many containers, each run would otherwise leave a
	/// zombie.
	~BrokerProcess()
	{
		socket.Shut();
		while (waitpid(process, nullptr, 0) < 0 && errno == EINTR)
			continue;
	}

	const pid_t process;
	const BrokerSocket socket;
	std::mutex mutex;
};

/// Global, because the sandbox applies to the whole process.
std::unique_ptr<BrokerProcess> broker;

void ServeRequest(const BrokerSocket& socket, BrokerService& service)
{
	BrokerRequest request{};
	socket.Receive(&request, sizeof request);
	const std::string path = socket.ReceiveBytes(request.pathSize);
	const std::string bytes = socket.ReceiveBytes(request.bytesSize);
	BrokerAnswer answer;
	BrokerReply reply{};
	try
	{
		if (path.size() >= PATH_MAX)
			ThrowSystemError(ENAMETOOLONG);
		answer = service.Answer(request, path, bytes);
		reply.bytesSize = answer.bytes.size();
	}
	catch (const std::system_error& error)
	{
		reply.failure = error.code().value();
	}
	socket.Send(&reply, sizeof reply, answer.file);
	socket.Send(answer.bytes.data(), answer.bytes.size());
}

/// The broker's main loop. Signals stay blocked, so that the broker can still write the last save after a Ctrl-C to the
/// whole process group.
[[noreturn]] void RunBroker(
	pid_t parent, int end, const SandboxPolicy& policy, const std::vector<std::filesystem::path>& madeFolders)
{
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	prctl(PR_SET_NAME, "sandbox-broker");
	// The broker closes the program's pipes, so that whoever reads them sees the end of the output.
	if (getppid() != parent || dup2(end, 0) != 0 || close_range(1, UINT_MAX, 0) != 0)
		_exit(1);
	try
	{
		const BrokerSocket socket(FileDescriptor(0));
		for (BrokerService service(policy);;)
			ServeRequest(socket, service);
	}
	catch (...)
	{
		for (const std::filesystem::path& folder : madeFolders)
			rmdir(folder.c_str());
	}
	_exit(0);
}

} // namespace

std::error_code make_error_code(BrokerFailure failure)
{
	static const BrokerCategory category;
	return {static_cast<int>(failure), category};
}

void StartBroker(const SandboxPolicy& policy, const std::vector<std::filesystem::path>& madeFolders)
{
	std::array<int, 2> ends{};
	CheckCall(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
	const FileDescriptor first(ends[0]);
	const FileDescriptor far(ends[1]);
	// If stdout was closed, the socket must not take its number and get what is printed.
	FileDescriptor near(CheckCall(fcntl(first.Get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
	sigset_t all;
	sigset_t before;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	const pid_t parent = getpid();
	const pid_t child = fork();
	if (child == 0)
		RunBroker(parent, far.Get(), policy, madeFolders);
	const int failure = errno;
	pthread_sigmask(SIG_SETMASK, &before, nullptr);
	if (child < 0)
		ThrowSystemError(failure);
	broker = std::make_unique<BrokerProcess>(child, std::move(near));
}

bool HasBroker()
{
	return broker != nullptr;
}

BrokerAnswer AskBroker(
	BrokerRequest::Kind kind, const std::filesystem::path& path, std::string_view bytes, Grant::Access access)
{
	const std::string place = ResolvePath(path).string();
	const BrokerRequest request{kind, access, place.size(), bytes.size()};
	const std::scoped_lock lock(broker->mutex);
	const BrokerSocket& socket = broker->socket;
	const std::string head = std::string(reinterpret_cast<const char*>(&request), sizeof request) + place;
	socket.Send(head.data(), head.size());
	socket.Send(bytes.data(), bytes.size());
	BrokerReply reply{};
	BrokerAnswer answer{socket.Receive(&reply, sizeof reply)};
	answer.bytes = socket.ReceiveBytes(reply.bytesSize);
	if (reply.failure < 0)
		throw std::system_error(static_cast<BrokerFailure>(reply.failure));
	if (reply.failure > 0)
		ThrowSystemError(static_cast<int>(reply.failure));
	return answer;
}

} // namespace maniple::platform
