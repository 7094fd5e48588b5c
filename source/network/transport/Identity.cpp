#include "network/transport/Identity.h"

#include "core/Error.h"
#include "files/Disk.h"
#include "network/transport/Tls.h"

#include <cstring>
#include <fcntl.h>
#include <unistd.h>

namespace maniple
{
namespace
{

/// Unlike `WriteFileAtomically`, it is never open to others, and never replaces a file: two programs that start
/// together must end up with the same key.
void CreateKeyFile(const std::filesystem::path& path, std::string_view secret)
{
	const auto failure = [&](int code) {
		return Error(SourcePosition{path.string()}, "cannot write this file: {}", std::strerror(code));
	};
	const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
	std::error_code code;
	if (std::filesystem::create_directories(folder, code); code)
		throw failure(code.value());

	std::string draft = (folder / ("." + path.filename().string() + ".XXXXXX")).string();
	const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
	if (descriptor < 0)
		throw failure(errno);
	close(descriptor);
	const std::unique_ptr<const char, int (*)(const char*)> remover(draft.c_str(), &unlink);
	const OutputFile file(draft, path);
	file.Write(secret);
	file.Sync();
	// Some file systems have only one of these two ways.
	if (link(draft.c_str(), path.c_str()) != 0 && errno != EEXIST &&
		renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) != 0 && errno != EEXIST)
		throw failure(errno);
}

} // namespace

Identity MakeIdentity()
{
	const std::string secret = GenerateSecretKey();
	return {secret, TlsCredentials(secret).GetKey()};
}

Identity LoadIdentity(const std::filesystem::path& path)
{
	using std::filesystem::perms;
	constexpr std::uintmax_t MaxFileBytes = 16 << 10;
	const SourcePosition where{path.string()};
	const auto damaged = [&] {
		return Error(where,
			"this key file is damaged; put back a copy of it, or delete it to get a new key, by which nobody knows you");
	};

	std::error_code code;
	if (!std::filesystem::exists(path, code))
		CreateKeyFile(path, GenerateSecretKey());
	const std::filesystem::file_status status = std::filesystem::status(path, code);
	if (code)
		throw Error(where, "cannot read this file: {}", code.message());
	if (!std::filesystem::is_regular_file(status) || std::filesystem::file_size(path, code) > MaxFileBytes)
		throw damaged();
	if ((status.permissions() & (perms::group_all | perms::others_all)) != perms::none)
		throw Error(where, "this key file is open to other users; run chmod 600 on it");

	const std::string secret = ReadFile(path);
	try
	{
		return {secret, TlsCredentials(secret).GetKey()};
	}
	catch (const Error&)
	{
		throw damaged();
	}
}

} // namespace maniple
