#pragma once

#include "core/Sandbox.h"
#include "core/linux/FileCalls.h"

#include <system_error>

/// The broker is a child process that stays outside the sandbox, and opens files for the sandboxed process where
/// Landlock cannot express the rule. Landlock's rules apply to files and folders that exist, and not to names. So they
/// cannot allow one new file in a folder, a rename over it, or a mod that is replaced or named only later.
namespace maniple::platform
{

/// The header of a request. On the socket, the path and then the bytes follow it.
struct BrokerRequest
{
	enum class Kind : std::uint32_t
	{
		Read,
		List,
		Write,
		Replace,
		CheckReplaceable,
		AddGrant,
		EndGrants,
		Service
	};

	Kind kind;
	Grant::Access access; ///< For `AddGrant`.
	std::uint64_t pathSize;
	std::uint64_t bytesSize;
};

/// The values are negative, so that they can share a field with `errno`.
enum class BrokerFailure
{
	ReadRefused = -1,
	WriteRefused = -2,
	Gone = -3
};

/// The header of a reply. On the socket, any file descriptor comes with it, and the bytes follow it.
struct BrokerReply
{
	std::int64_t failure; ///< 0, an `errno` or a `BrokerFailure`.
	std::uint64_t bytesSize;
};

struct BrokerAnswer
{
	FileDescriptor file; ///< For `Read` and `Write`.
	std::string bytes; ///< For `List`: names, each ended by a null. For `Service`: its answer.
};

/// Forks the broker. It ends with this process, and then removes those of `madeFolders` that are empty.
void StartBroker(const SandboxPolicy& policy, const std::vector<std::filesystem::path>& madeFolders);
bool HasBroker();

/// Sends a request and waits for the answer. Any thread may call it. Throws `std::system_error`.
BrokerAnswer AskBroker(BrokerRequest::Kind kind, const std::filesystem::path& path, std::string_view bytes = {},
	Grant::Access access = {});

std::error_code make_error_code(BrokerFailure failure);

} // namespace maniple::platform

template<>
struct std::is_error_code_enum<maniple::platform::BrokerFailure> : std::true_type
{
};
