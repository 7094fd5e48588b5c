#include "core/linux/BrokerService.h"

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace maniple::platform
{
namespace
{

/// Refuses a link in any part of the path, so what is opened is what was checked. It goes step by step because
/// `openat2`, which could do this at once, is shut to a service of systemd that has a `DynamicUser`.
FileDescriptor OpenWithoutLinks(const std::filesystem::path& path, int flags)
{
	FileDescriptor opened(CheckCall(open("/", O_PATH | O_DIRECTORY | O_CLOEXEC)));
	const auto descend = [&](const std::filesystem::path& name, int how) {
		opened = FileDescriptor(CheckCall(openat(opened.Get(), name.c_str(), how | O_NOFOLLOW | O_CLOEXEC, 0666)));
	};
	for (const std::filesystem::path& folder : path.parent_path().relative_path())
		descend(folder, O_PATH | O_DIRECTORY);
	descend(path.has_filename() ? path.filename() : ".", flags);
	return opened;
}

/// Refuses a folder, a pipe or a device. `O_NONBLOCK` keeps a pipe from blocking the broker, and has no effect on a
/// file.
FileDescriptor OpenPlainFile(const std::filesystem::path& path, int flags)
{
	FileDescriptor file = OpenWithoutLinks(path, flags | O_NONBLOCK | O_NOCTTY);
	struct stat status = {};
	CheckCall(fstat(file.Get(), &status));
	if (!S_ISREG(status.st_mode))
		ThrowSystemError(S_ISDIR(status.st_mode) ? EISDIR : EACCES);
	return file;
}

} // namespace

BrokerService::BrokerService(const SandboxPolicy& policy) :
	grants(policy.grants), isAlsoReadable(policy.isReadable), service(policy.service), takesGrants(policy.hasLateGrants)
{
}

bool BrokerService::IsGranted(const std::filesystem::path& path, bool toWrite) const
{
	using Access = Grant::Access;
	return std::ranges::any_of(grants, [&](const Grant& grant) {
		if (toWrite && (grant.access == Access::ReadFile || grant.access == Access::ReadTree))
			return false;
		if (grant.access == Access::ReadFile || grant.access == Access::WriteFile)
			return path == grant.path;
		// A file in the place of a granted folder would be a write to the folder above.
		return std::ranges::mismatch(grant.path, path).in1 == grant.path.end() && !(toWrite && path == grant.path);
	});
}

bool BrokerService::IsReadable(const std::filesystem::path& path) const
{
	return IsGranted(path, false) || isAlsoReadable(path);
}

std::string BrokerService::List(const std::filesystem::path& folder) const
{
	const bool isWhole = IsReadable(folder);
	std::string names;
	for (const std::string& name : ListNames(OpenWithoutLinks(folder, O_PATH | O_DIRECTORY)))
		if (isWhole || IsReadable(ResolvePath(folder / name)))
			names += name + '\0';
	if (!isWhole && names.empty())
		throw std::system_error(BrokerFailure::ReadRefused);
	return names;
}

BrokerAnswer BrokerService::Answer(const BrokerRequest& request, const std::string& path, std::string_view bytes)
{
	using Kind = BrokerRequest::Kind;
	if (request.kind == Kind::EndGrants)
	{
		takesGrants = false;
		return {};
	}
	if (request.kind == Kind::Service)
	{
		if (!service)
			throw std::system_error(BrokerFailure::WriteRefused);
		const auto isReadOnly = [&](const std::filesystem::path& file) {
			return IsReadable(file) && !IsGranted(file, true);
		};
		return {.bytes = service(bytes, isReadOnly)};
	}
	const std::filesystem::path place = path;
	if (!place.is_absolute() || place.lexically_normal().native() != path || path.find('\0') != std::string::npos ||
		(path != "/" && !place.has_filename()))
		ThrowSystemError(EINVAL);
	switch (request.kind)
	{
	case Kind::AddGrant:
		if (!takesGrants)
			ThrowSystemError(EPERM);
		grants.push_back({place, request.access});
		return {};
	case Kind::List:
		return {.bytes = List(place)};
	case Kind::Read:
		if (!IsReadable(place))
			throw std::system_error(BrokerFailure::ReadRefused);
		return {.file = OpenPlainFile(place, O_RDONLY)};
	default:
		break;
	}
	if (!IsGranted(place, true))
		throw std::system_error(BrokerFailure::WriteRefused);
	if (request.kind == Kind::Write)
		return {.file = OpenPlainFile(place, O_WRONLY | O_CREAT | O_TRUNC)};
	// Renaming over a device or a pipe would destroy it.
	if (std::error_code isNew; std::filesystem::is_other(std::filesystem::symlink_status(place, isNew)))
		ThrowSystemError(EACCES);
	const FileDescriptor folder = OpenWithoutLinks(place.parent_path(), O_PATH | O_DIRECTORY);
	if (request.kind == Kind::Replace)
		ReplaceInFolder(folder, place.filename(), bytes);
	else
		CheckReplaceableInFolder(folder, place.filename());
	return {};
}

} // namespace maniple::platform
